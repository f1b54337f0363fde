package dev.inlay.row;

/** A struct inside a row. It stays valid after the reader moves on. */
public interface PqStruct extends StructAccessor {}
