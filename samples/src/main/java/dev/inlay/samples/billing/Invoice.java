package dev.inlay.samples.billing;

import dev.inlay.annotations.Engine;
import dev.inlay.annotations.Ignore;
import dev.inlay.annotations.ParquetRecord;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Transient;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import lombok.Data;

/** A JPA entity as it was, with one annotation more. */
@ParquetRecord(readBy = Engine.SPARK)
@Entity
@Data
public class Invoice {
    @Id
    private UUID id;

    private Instant issued;

    @ElementCollection
    private List<InvoiceLine> lines;

    @Transient
    @Ignore
    private String draftNote;
}
