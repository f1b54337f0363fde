package dev.inlay.samples.quickstart;

import dev.inlay.annotations.ParquetRecord;
import java.time.LocalDate;
import java.util.List;

@ParquetRecord
public record Person(long id, String name, LocalDate hired, Address address, List<String> phones) {}
