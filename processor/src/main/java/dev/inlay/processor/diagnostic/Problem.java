package dev.inlay.processor.diagnostic;

import java.util.Locale;

/** Every compile error that Inlay reports. Each gives the rule and the fix, and has a row in docs/compile-errors.md. */
public enum Problem {
    NOT_A_RECORD("@ParquetRecord needs a record, a concrete class or a sealed type; declare it as one, or name a class"
            + " with of"),
    FIELD_NOT_READABLE("nothing gives the field %2$s of %1$s; add a getter of its name and type, or mark it @Ignore"),
    FIELD_NOT_SETTABLE(
            "when %s is read, nothing would set %s; add a setter, a constructor parameter or a builder's method"
                    + " of that name and type, or mark it @Ignore"),
    NO_WAY_TO_MAKE(
            "generated code cannot make %s; add a constructor, factory or builder that takes its fields by name"),
    SEVERAL_WAYS_TO_MAKE("there are several ways to make %s, which are %s; mark one @Creator"),
    TOO_MANY_FIELDS(
            "%s has more fields than one method can take, which is %d with longs and doubles counted twice; group"
                    + " some in a class of their own"),
    NOT_A_MIXIN("%s does not say which class it annotates; add @Mixin"),
    UNKNOWN_PROPERTY("a mixin names a property that %s lacks, %s; %s"),
    GENERIC_ROOT("a file has one schema, so @ParquetRecord cannot be on a generic class; annotate a record that"
            + " uses it with concrete type arguments"),
    KOTLIN_NEEDS_KSP("%s is a Kotlin class, whose nullability and defaults javac and kapt cannot see; run"
            + " inlay-processor with KSP"),
    OLD_KSP("inlay-processor needs KSP2, but %s; use Kotlin 2.3 and KSP 2.3 or later, without ksp.useKSP2=false"),
    HIDDEN_FROM_KSP("KSP does not show a component's annotations when the canonical constructor is written out in"
            + " full; use a compact constructor, or repeat them on its parameter"),
    BAD_NAME("\"%s\" cannot be part of a Java class name; choose a name that can"),
    NAME_CLASH("the generated class %s would clash with %s; choose another prefix with @ParquetRecord(name = \"...\")"),
    UNRESOLVED("%s cannot be resolved; import it or add its dependency"),
    INACCESSIBLE("the code generated in package '%2$s' cannot use %1$s; make the class and its constructor public"),
    EMPTY("%s has no component to store, and Parquet has no empty group; add a component"),
    UNREADABLE_PARAMETER(
            "a constructor parameter must be a property that can be read; declare it as a public or" + " internal val"),
    STATE_OUTSIDE_CONSTRUCTOR("state outside the primary constructor would not be stored; move it into the"
            + " constructor, or mark it @Ignore"),
    HIDDEN_ELSEWHERE("@%s hides this from another library; add @Ignore to leave it out of files too, or"
            + " @Column(name = \"%s\") to store it"),
    RENAMED_ELSEWHERE("@%1$s gives this another name, \"%2$s\"; choose with @Column(name = \"%2$s\", aliases ="
            + " \"%3$s\"), or @Column(name = \"%3$s\")"),
    CONSTANT_RENAMED_ELSEWHERE("@%1$s on %2$s.%3$s changes how another library stores the enum; list %2$s in"
            + " @ParquetRecord(enumsAsDeclared = ...) to store the declared names, or use @Convert"),

    UNSUPPORTED("%s has no Parquet type; %s"),
    RAW("%s is a raw type, so its columns are unknown; give its type arguments"),
    WILDCARD("%s has a wildcard, so its columns are unknown; name the exact type"),
    RECURSIVE("%s contains itself, and a Parquet schema has a fixed depth; store a key instead, or use @Convert"),
    NULLABLE_KEY("a Parquet map has no null keys, but %s allows them; use a key that is neither nullable nor optional"),
    TWO_KINDS_OF_NULL("%s can be absent in two ways, and a column has only one null; remove one of them"),

    WRONG_TYPE("@%s does not apply to %s; it is for %s"),
    CONFLICT("@%s and @%s ask for different columns; keep one"),
    DECIMAL_NEEDED("%s needs the digits of its column; add %s"),
    BAD_DECIMAL("@Decimal(precision = %d, scale = %d) is not a decimal type; use a precision of 1 or more and a scale"
            + " from 0 to the precision"),
    INTEGER_WITH_SCALE("a BigInteger has no digits after the point; remove the scale, or use BigDecimal"),
    BAD_BITS("@Unsigned(bits = %d) does not suit %s; use %s"),
    BAD_LENGTH("@FixedLength(%d) is not a length; use 1 or more"),
    UNKNOWN_CONSTANT("%s has no constant %s; %s"),

    NO_VARIANTS("%s permits no class that can have an instance; add a subclass"),
    CONCRETE_SEALED("%s can have instances that are none of its variants; make it abstract, and give those a subclass"),
    DUPLICATE_VARIANT("this variant would share the name \"%s\" with %s; choose another with @Subtype(name = \"...\")"),
    UNKNOWN_VARIANT("%s has no variant named %s; %s"),
    FALLBACK_WITH_FIELDS(
            "an unknown variant has no values for the fields of %s; give @IfUnknown a variant without" + " fields"),
    VARIANT_NOT_READ("\"%s\" has the fields of a variant in %s, which nothing reads; if it was renamed, add"
            + " @Subtype(aliases = ...), and otherwise list it in @ParquetRecord(dropped = ...)"),
    CONVERTER_MISMATCH("%s converts %s, not %s; use a converter of this type"),
    CONVERTER_NOT_CREATABLE(
            "%s cannot be created from package '%s'; make it a public, concrete class,"
                    + " with a public constructor that takes nothing or the Class of what it converts, and has no checked exceptions"),
    NOT_A_WRAPPER("%s cannot be stored as what it wraps: %s"),
    NO_ENUM_CODE(
            "%s has no code named %s; name a public field or getter that gives a String, a char or a whole number"),
    MODULE_HIDDEN_FROM_KSP(
            "KSP does not show the @ParquetDefaults of a module; move them to the package, or to an annotation of your own"),
    DUPLICATE_CONVERTER("%s and %s both convert %s; keep one here, and ask for the other with @Convert"),

    DUPLICATE_COLUMN("the column name \"%s\" is also used by %s; change one with @Column"),
    DUPLICATE_FIELD_ID("field id %d is also used by %s; give each column its own"),
    BAD_FIELD_ID("field id %d is negative; use 0 or more"),
    BAD_ENCODING("%s cannot encode %s; use one of %s"),
    BAD_BLOOM_FILTER("a boolean column cannot have a bloom filter; remove bloomFilter"),
    BAD_LITERAL("@IfMissing(\"%s\") is not a value of %s: %s"),
    SEVERAL_LITERALS("@IfMissing takes one literal, not %d; keep one"),
    LITERAL_NEEDED("%s can be neither null nor empty when its column is missing; give @IfMissing a literal, or make"
            + " the type nullable"),
    IGNORED_WITHOUT_VALUE("an ignored %s would be read as null, which its type forbids; make it nullable, or give it a"
            + " Kotlin default"),

    SCHEMA_NOT_FOUND("\"%s\" is not among the resources or under the option inlay.schemaDir; %s"),
    SCHEMA_UNREADABLE("\"%s\" is neither a Parquet file nor a schema in message syntax: %s"),
    CANNOT_READ("cannot read \"%s\": %s"),
    RENAME_BEHIND_DEFAULT("a default fills this in for \"%s\", where nothing reads %s; if it was renamed, add"
            + " @Column(aliases = ...), and otherwise list what is unread in @ParquetRecord(dropped = ...)"),
    WRITES_DIFFERENTLY(
            "the schema differs from \"%s\": %s; change the record, or update that file if the change is" + " meant"),
    RUNTIME_DOES_NOT_FIT("inlay-processor generates code for version %d of Inlay's contract, but %s; depend on the same"
            + " release of inlay-processor and inlay-runtime"),
    UNREADABLE_BY_SPARK("the files are to be read by Spark, but %s, or remove readBy"),
    CANNOT_GENERATE("could not write the generated files: %s");

    private final String format;

    Problem(String format) {
        this.format = format;
    }

    /** The message, with a place for each argument. */
    public String format() {
        return format;
    }

    public String describe(Object... arguments) {
        return String.format(Locale.ROOT, format, arguments);
    }
}
