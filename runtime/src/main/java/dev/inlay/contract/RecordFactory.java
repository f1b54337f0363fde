package dev.inlay.contract;

/** Builds a batch of records from their columns. It may run on any thread. */
public interface RecordFactory {
    /** Stores a new record in each slot for which {@link Components#isPresent} is true, in order. */
    void create(Components columns, Object[] records);
}
