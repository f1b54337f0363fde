package dev.inlay.processor.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What other libraries' annotations say about hiding or renaming. They are known by name, so none is a dependency. */
public final class ForeignAnnotations {
    /** Also stands for the JVM's transient modifier, which is all that a class file keeps of it. */
    public static final String TRANSIENT = "kotlin.jvm.Transient";

    private static final String JACKSON = "com.fasterxml.jackson.annotation.";

    private static final List<Rule> RULES = List.of(
            hides("java.beans.Transient", unless("value", false)),
            renames("jakarta.persistence.Column", "name"),
            hides(JACKSON + "JsonIgnore", unless("value", false)),
            hides(JACKSON + "JsonBackReference"),
            new Rule(JACKSON + "JsonProperty", when("access", "WRITE_ONLY"), List.of("value")),
            renames(JACKSON + "JsonGetter", "value"),
            renames(JACKSON + "JsonSetter", "value"),
            renames(JACKSON + "JsonAlias", "value"),
            renames("kotlinx.serialization.SerialName", "value"),
            renames("kotlinx.serialization.json.JsonNames", "names", "value"),
            hides("com.google.gson.annotations.Expose", when("serialize", false)),
            renames("com.google.gson.annotations.SerializedName", "value", "alternate"),
            new Rule("com.squareup.moshi.Json", when("ignore", true), List.of("name")),
            renames("jakarta.json.bind.annotation.JsonbProperty", "value"),
            renames("jakarta.xml.bind.annotation.XmlElement", "name"),
            renames("jakarta.xml.bind.annotation.XmlAttribute", "name"),
            renames("jakarta.xml.bind.annotation.XmlEnumValue", "value"),
            renames("org.springframework.data.relational.core.mapping.Column", "value"),
            renames("org.springframework.data.mongodb.core.mapping.Field", "value", "name"),
            renames("org.bson.codecs.pojo.annotations.BsonProperty", "value"),
            renames("org.apache.avro.reflect.AvroName", "value"),
            renames("com.github.avrokotlin.avro4k.AvroName", "value"),
            new Rule("com.alibaba.fastjson2.annotation.JSONField", when("serialize", false), List.of("name")),
            renames("com.opencsv.bean.CsvBindByName", "column"),
            renames("io.micronaut.data.annotation.MappedProperty", "value"),
            renames("software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbAttribute", "value"),
            hides("com.google.firebase.firestore.Exclude"),
            renames("com.google.firebase.firestore.PropertyName", "value"),
            renames("androidx.room.ColumnInfo", "name"));

    /** How nearly every library names the annotation that hides, so these need no rule. */
    private static final Pattern HIDING_NAME = Pattern.compile("\\w*(Transient|Ignore)");

    /** Those that a library writes where no name is given. */
    private static final List<String> NO_NAME = List.of("", "\u0000", "##default", "[field-name]");

    /** On a member of an enum, these store each constant as that member's value. */
    private static final List<String> ENUM_CODES =
            List.of(JACKSON + "JsonValue", "jakarta.persistence.EnumeratedValue");

    private static final String IGNORED_PROPERTIES = JACKSON + "JsonIgnoreProperties";
    private static final String INCLUDED_PROPERTIES = JACKSON + "JsonIncludeProperties";

    private static final List<String> NAMINGS = List.of(
            "com.fasterxml.jackson.databind.annotation.JsonNaming", "tools.jackson.databind.annotation.JsonNaming");

    private record Rule(String annotation, Predicate<Map<String, Object>> hides, List<String> nameMembers) {}

    /** A name that an annotation gives. */
    public record Rename(String annotation, String name) {}

    private ForeignAnnotations() {}

    /** Whether the values of an annotation matter. */
    public static boolean isKnown(String canonicalName) {
        return listedRule(canonicalName).isPresent()
                || canonicalName.startsWith("lombok.")
                || NAMINGS.contains(canonicalName)
                || List.of(IGNORED_PROPERTIES, INCLUDED_PROPERTIES).contains(canonicalName);
    }

    public static boolean hasSimpleName(String name) {
        return HIDING_NAME.matcher(name).matches()
                || RULES.stream().anyMatch(rule -> simpleName(rule.annotation()).equals(name));
    }

    /** Returns only those annotations that may hide or rename. */
    public static Annotations among(Annotations annotations) {
        return new Annotations(annotations.byName().entrySet().stream()
                .filter(use -> rule(use.getKey()).isPresent())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** Whether a class is hidden wherever it is used. */
    public static boolean hidesType(Annotations ofClass) {
        return ofClass.byName().containsKey(JACKSON + "JsonIgnoreType");
    }

    /** Returns the simple name of the Jackson strategy that renames all properties of a class. */
    public static Optional<String> namingStrategy(Annotations ofClass) {
        return NAMINGS.stream()
                .flatMap(name -> Stream.ofNullable(
                        ofClass.byName().getOrDefault(name, Map.of()).get("value")))
                .map(strategy -> ((ClassId) strategy).simpleName())
                .findFirst();
    }

    /** Returns the simple name of an annotation that hides a member, from among its own and those of its class. */
    public static Optional<String> hiding(String member, Annotations own, Annotations ofClass) {
        Map<String, Object> ignored = ofClass.byName().getOrDefault(IGNORED_PROPERTIES, Map.of());
        if (texts(ignored.get("value")).anyMatch(member::equals)
                && unless("allowGetters", true).test(ignored)) {
            return Optional.of(simpleName(IGNORED_PROPERTIES));
        }
        Map<String, Object> included = ofClass.byName().get(INCLUDED_PROPERTIES);
        if (included != null && texts(included.get("value")).noneMatch(member::equals)) {
            return Optional.of(simpleName(INCLUDED_PROPERTIES));
        }
        return own.byName().entrySet().stream()
                .filter(use -> rule(use.getKey()).stream()
                        .anyMatch(rule -> rule.hides().test(use.getValue())))
                .map(use -> simpleName(use.getKey()))
                .sorted()
                .findFirst();
    }

    /** Returns a name that the annotations give, and that is not among those accepted. */
    public static Optional<Rename> renaming(Annotations annotations, List<String> accepted) {
        return annotations.byName().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .flatMap(use -> rule(use.getKey()).stream()
                        .flatMap(rule -> rule.nameMembers().stream())
                        .flatMap(member -> texts(use.getValue().get(member)))
                        .filter(name -> !NO_NAME.contains(name) && !accepted.contains(name))
                        .map(name -> new Rename(simpleName(use.getKey()), name)))
                .findFirst();
    }

    /** Returns the simple name of an annotation that makes a member the code of its enum's constants. */
    public static Optional<String> coding(Annotations annotations) {
        return ENUM_CODES.stream()
                .filter(annotations.byName()::containsKey)
                .map(ForeignAnnotations::simpleName)
                .findFirst();
    }

    private static Optional<Rule> rule(String canonicalName) {
        boolean soundsHiding = !Annotations.isOurs(canonicalName)
                && HIDING_NAME.matcher(simpleName(canonicalName)).matches();
        return listedRule(canonicalName).or(() -> soundsHiding ? Optional.of(hides(canonicalName)) : Optional.empty());
    }

    private static Optional<Rule> listedRule(String canonicalName) {
        String name = canonicalName.startsWith("javax.") ? canonicalName.replace("javax.", "jakarta.") : canonicalName;
        return RULES.stream().filter(rule -> rule.annotation().equals(name)).findFirst();
    }

    private static Rule hides(String annotation) {
        return hides(annotation, values -> true);
    }

    private static Rule hides(String annotation, Predicate<Map<String, Object>> condition) {
        return new Rule(annotation, condition, List.of());
    }

    private static Rule renames(String annotation, String... members) {
        return new Rule(annotation, values -> false, List.of(members));
    }

    private static Predicate<Map<String, Object>> when(String member, Object value) {
        return values -> value.equals(values.get(member));
    }

    private static Predicate<Map<String, Object>> unless(String member, Object value) {
        return when(member, value).negate();
    }

    private static Stream<String> texts(@Nullable Object value) {
        return (value instanceof List<?> list ? list.stream() : Stream.ofNullable(value)).map(String::valueOf);
    }

    private static String simpleName(String canonicalName) {
        return canonicalName.substring(canonicalName.lastIndexOf('.') + 1);
    }
}
