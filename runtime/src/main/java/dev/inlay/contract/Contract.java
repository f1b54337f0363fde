package dev.inlay.contract;

/** The version of all that generated code calls: this package, and the protected members of the record API. */
@Contract.Version(Contract.VERSION)
public final class Contract {
    /** Goes up with each release whose generated code does not fit the runtime before it, or the other way round. */
    public static final int VERSION = 2;

    /** Shows the version to the processor, since KSP cannot read a constant. */
    public @interface Version {
        /** Returns the version. */
        int value();
    }

    private Contract() {}

    /**
     * Lets generated code check, before any other call, that it fits this runtime. This signature never changes.
     *
     * @throws IncompatibleClassChangeError if it was generated for another version
     */
    public static void require(int version, String type) {
        if (version != VERSION) {
            throw new IncompatibleClassChangeError("The code for " + type + " was generated for version " + version
                    + " of Inlay's contract, but this inlay-runtime has version " + VERSION
                    + "; use the same release of inlay-processor and inlay-runtime, and rebuild from clean");
        }
    }
}
