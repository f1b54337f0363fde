package dev.inlay.samples.billing;

import dev.inlay.annotations.Decimal;
import jakarta.persistence.Embeddable;
import java.math.BigDecimal;
import lombok.AccessLevel;
import lombok.AllArgsConstructor;
import lombok.Builder;
import lombok.NoArgsConstructor;
import lombok.Value;

/** An immutable part of an invoice. */
@Embeddable
@Value
@Builder
@NoArgsConstructor(force = true, access = AccessLevel.PROTECTED)
@AllArgsConstructor(access = AccessLevel.PRIVATE)
public class InvoiceLine {
    String sku;

    @Decimal(precision = 9, scale = 2)
    BigDecimal price;
}
