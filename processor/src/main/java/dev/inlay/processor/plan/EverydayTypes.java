package dev.inlay.processor.plan;

import static dev.inlay.processor.plan.Adapter.Call.OPERAND;

import dev.inlay.contract.CollectionForms;
import dev.inlay.contract.TextForms;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.Adapter.Call;
import java.net.InetAddress;
import java.net.URI;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Collection;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table of the JDK's types that are stored as text, as a number or as a plain collection. */
final class EverydayTypes {
    /**
     * A type with one column.
     *
     * @param write gives the call that writes a field of some name
     * @param parser does at compile time what {@code read} does, to check a literal
     */
    private record Form(Class<?> type, Function<String, Call> write, Call read, Consumer<String> parser) {}

    private static final Map<ClassId, Form> FORMS = Stream.of(
                    own(Year.class, "getValue", "of", text -> Year.of(Integer.parseInt(text))),
                    own(Period.class, "toString", "parse", Period::parse),
                    own(ZoneId.class, "getId", "of", ZoneId::of),
                    own(ZoneOffset.class, "getId", "of", ZoneOffset::of),
                    own(Currency.class, "getCurrencyCode", "getInstance", Currency::getInstance),
                    own(URI.class, "toString", "create", URI::create),
                    checked(YearMonth.class, call(YearMonth.class, "parse"), YearMonth::parse),
                    checked(Locale.class, call(TextForms.class, "locale"), TextForms::locale),
                    checked(InetAddress.class, call(TextForms.class, "inetAddress"), TextForms::inetAddress),
                    iso(OffsetDateTime.class, call(OffsetDateTime.class, "parse"), OffsetDateTime::parse),
                    iso(ZonedDateTime.class, call(TextForms.class, "zonedDateTime"), TextForms::zonedDateTime))
            .collect(Collectors.toMap(form -> ClassId.of(form.type()), form -> form));

    private EverydayTypes() {}

    private static Form own(Class<?> type, String getter, String factory, Consumer<String> parser) {
        return new Form(type, field -> Call.of("$L.$N()", OPERAND, getter), call(type, factory), parser);
    }

    private static Form checked(Class<?> type, Call read, Consumer<String> parser) {
        return new Form(type, field -> Call.checked(TextForms.class, "format", field, OPERAND), read, parser);
    }

    private static Form iso(Class<?> type, Call read, Consumer<String> parser) {
        return new Form(type, field -> call(TextForms.class, "iso"), read, parser);
    }

    private static Call call(Class<?> owner, String method) {
        return Call.of("$T.$N($L)", ClassId.of(owner), method, OPERAND);
    }

    /** Plans a type of this table, and returns null for any other. */
    static @Nullable Value plan(ValueRules rules, TypeRef type) throws Refusal {
        Form form = FORMS.get(type.name());
        if (form == null) {
            Value generated = GeneratedClasses.plan(rules, type);
            return generated != null ? generated : collection(rules, type);
        }
        rules.refuseConverter(type);
        new LeafRules(type).allow(List.of());
        boolean isYear = form.type() == Year.class;
        TypeRef stored = isYear ? TypeRef.primitive("int") : TypeRef.declared(ClassId.of(String.class), List.of());
        Value inner = new ValueRules(rules.planner(), Settings.DEFAULTS, rules.place())
                .plan(ValueRules.inPlaceOf(type, stored));
        Adapter adapter =
                new Adapter(form.write().apply(rules.field()), form.read(), isYear || form.type() == YearMonth.class);
        return new Value(type, new ValueShape.Adapted(adapter, inner));
    }

    private static @Nullable Value collection(ValueRules rules, TypeRef type) throws Refusal {
        Call sorted = Call.checked(CollectionForms.class, "inNaturalOrder", rules.field(), OPERAND);
        return switch (type.name().canonicalName()) {
            case "java.util.SortedSet", "java.util.NavigableSet", "java.util.TreeSet" ->
                as(Collection.class, rules, type, sorted, copy(TreeSet.class));
            case "java.util.SortedMap", "java.util.NavigableMap", "java.util.TreeMap" ->
                as(Map.class, rules, type, sorted, copy(TreeMap.class));
            case "java.util.EnumSet" -> as(Collection.class, rules, type, OPERAND, ofEnum("enumSet", type));
            case "java.util.EnumMap" -> as(Map.class, rules, type, OPERAND, ofEnum("enumMap", type));
            default -> null;
        };
    }

    private static Call copy(Class<?> collection) {
        return Call.of("new $T<>($L)", ClassId.of(collection), OPERAND);
    }

    private static Call ofEnum(String method, TypeRef type) throws Refusal {
        ClassId constants = ValueRules.argument(type, 0).name();
        return Call.of("$T.$N($T.class, $L)", ClassId.of(CollectionForms.class), method, constants, OPERAND);
    }

    private static @Nullable Value as(Class<?> plain, ValueRules rules, TypeRef type, Call write, Call read)
            throws Refusal {
        if (type.arguments().isEmpty()) {
            throw new Refusal(Problem.RAW, type);
        }
        Value inner = rules.container(
                new TypeRef(type.kind(), ClassId.of(plain), type.arguments(), type.nullness(), type.annotations()));
        return inner == null ? null : new Value(type, new ValueShape.Adapted(new Adapter(write, read, false), inner));
    }

    /** Refuses a literal that suits the column, but not the type of this table that is stored there. */
    static void checkLiteral(Value value, String literal) throws Refusal {
        Form form = value.shape() instanceof ValueShape.Adapted
                ? FORMS.get(value.type().name())
                : null;
        if (form != null) {
            try {
                form.parser().accept(literal);
            } catch (IllegalArgumentException | DateTimeException invalid) {
                String reason = invalid.getMessage();
                throw new Refusal(
                        Problem.BAD_LITERAL, literal, value.type(), reason == null ? "it is unknown" : reason);
            }
        } else if (value.shape() instanceof ValueShape.Wrapper wrapper) {
            checkLiteral(wrapper.inner(), literal);
        }
    }
}
