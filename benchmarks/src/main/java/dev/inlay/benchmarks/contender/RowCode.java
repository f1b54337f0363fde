package dev.inlay.benchmarks.contender;

/** The by-index code of one shape, over a library's builder and accessor of structs. */
public interface RowCode<B, A> {
    void fill(B builder, Object record);

    Object read(A accessor);
}
