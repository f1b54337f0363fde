package dev.inlay.processor.plan;

import static dev.inlay.processor.plan.Adapter.Call.OPERAND;

import dev.inlay.annotations.EnumCode;
import dev.inlay.annotations.IfUnknown;
import dev.inlay.annotations.Unwrapped;
import dev.inlay.contract.Scalar;
import dev.inlay.contract.Wrappers;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.Access;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Declaration.Trait;
import dev.inlay.processor.model.Members;
import dev.inlay.processor.model.Members.Kind;
import dev.inlay.processor.model.Members.Member;
import dev.inlay.processor.model.Nullness;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.plan.Adapter.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans a class that is stored as one of its members: a wrapper as what it holds, and an enum as its code. */
record WrapperRules(ValueRules rules, TypeRef type, Declaration declaration) {
    private static final Set<Scalar> CODES =
            Set.of(Scalar.STRING, Scalar.CHAR, Scalar.BYTE, Scalar.SHORT, Scalar.INT, Scalar.LONG);

    /** Returns null unless the class, this use of it or the settings ask for it. */
    @Nullable
    Value plan() throws Refusal {
        Annotations asked = declaration.annotations().plus(type.annotations());
        boolean isEnum = declaration.kind() == Declaration.Kind.ENUM;
        boolean isAsked = isEnum
                ? asked.has(EnumCode.class)
                : asked.has(Unwrapped.class) || rules.planner().isListed("unwrapped", type.name());
        if (!isAsked
                || declaration.kind() == Declaration.Kind.VALUE_CLASS
                || declaration.kind() == Declaration.Kind.KOTLIN_STUB) {
            return null;
        }
        rules.planner().requireAccess(type);
        if (type.arguments().size() != declaration.typeParameters().size()) {
            throw new Refusal(Problem.RAW, type);
        }
        Members members = members();
        return isEnum
                ? coded(members, asked.getOrDefaults(EnumCode.class).value())
                : unwrapped(members, asked.getOrDefaults(Unwrapped.class).factory());
    }

    /** Neither front end shows all of a Java record's members, but its declaration implies them. */
    private Members members() {
        Members found = rules.planner().program().members(type.name());
        if (declaration.kind() != Declaration.Kind.JAVA_RECORD) {
            return found;
        }
        List<Member> members = new ArrayList<>(found.of(Kind.FACTORY));
        for (Property component : declaration.properties()) {
            Stream.of(Kind.FIELD, Kind.GETTER, Kind.CONSTRUCTOR)
                    .forEach(kind -> members.add(new Member(kind, component.name(), component.type(), Access.PUBLIC)));
        }
        return new Members(members, false);
    }

    private Value coded(Members members, String name) throws Refusal {
        Member getter = getter(members, name, null)
                .filter(member -> CODES.stream().anyMatch(code -> code == BuiltInTypes.scalarOf(member.type())))
                .orElseThrow(() -> new Refusal(Problem.NO_ENUM_CODE, type, name));
        String fallback = ValueRules.fallback(type, declaration.constants());
        TypeRef code = getter.type()
                .bare()
                .plus(type.annotations().without(EnumCode.class).without(IfUnknown.class));
        Value inner = new ValueRules(rules.planner(), Settings.DEFAULTS, rules.place())
                .plan(ValueRules.inPlaceOf(type, code));
        return new Value(type, new ValueShape.Coded(get(getter, OPERAND), fallback, inner));
    }

    private Value unwrapped(Members members, String factory) throws Refusal {
        List<Member> fields = members.of(Kind.FIELD);
        if (fields.size() != 1) {
            throw notAWrapper("it has " + fields.size() + " fields; give it exactly one");
        }
        Member field = fields.get(0);
        Member getter = getter(members, field.name(), field.type())
                .orElseThrow(() -> notAWrapper("nothing gives its " + field.name() + "; add a public getter"));
        Member maker = maker(members, field.type(), factory);

        TypeRef held = field.type().substitute(declaration.variablesOf(type));
        if (Nullness.statedBy(held.annotations(), Nullness.NON_NULL) == Nullness.NULLABLE) {
            throw new Refusal(Problem.TWO_KINDS_OF_NULL, type);
        }
        Value inner = inner(held.plus(type.annotations().without(Unwrapped.class)));

        Call wrapper = members.isOpen() && maker.kind() == Kind.CONSTRUCTOR
                ? Call.of("$T.exactly($S, $T.class, $L)", wrappers(), rules.field(), type.name(), OPERAND)
                : OPERAND;
        Call value = get(getter, wrapper);
        if (!getter.type().isPrimitive()) {
            value = Call.checked(Wrappers.class, "held", rules.field(), value);
        }
        if (mayChange(maker) && inner.stored().parts().isEmpty()) {
            Call rebuilt = get(getter, make(maker, get(getter, OPERAND)));
            value = Call.of("$T.unchanged($S, $L, $L)", wrappers(), rules.field(), value, rebuilt);
        }
        // What a compareTo does cannot be known here.
        boolean hasOwnOrder = rules.planner().program().isSubclass(type.name(), ClassId.of(Comparable.class));
        return new Value(type, new ValueShape.Adapted(new Adapter(value, make(maker, OPERAND), !hasOwnOrder), inner));
    }

    private Value inner(TypeRef held) throws Refusal {
        rules.planner().enter(type);
        try {
            Value inner = rules.plan(ValueRules.inPlaceOf(type, held));
            ValueRules.refuseSecondNull(type, inner);
            return inner;
        } finally {
            rules.planner().leave();
        }
    }

    private boolean mayChange(Member maker) {
        return maker.kind() == Kind.FACTORY
                || !declaration.has(Trait.EQUAL_BY_VALUE)
                || declaration.has(Trait.MAY_CHANGE_VALUES);
    }

    private Optional<Member> getter(Members members, String name, @Nullable TypeRef held) {
        return Stream.concat(usable(members, Kind.GETTER, held), usable(members, Kind.FIELD, held))
                .filter(member -> member.name().equals(name)
                        || (member.kind() == Kind.GETTER
                                && Stream.of("get", "is")
                                        .anyMatch(verb -> member.name().equalsIgnoreCase(verb + name))))
                .findFirst();
    }

    private Member maker(Members members, TypeRef held, String factory) throws Refusal {
        Optional<Member> constructor = usable(members, Kind.CONSTRUCTOR, held).findFirst();
        if (factory.isEmpty() && constructor.isPresent()) {
            return constructor.get();
        }
        List<Member> factories = usable(members, Kind.FACTORY, held)
                .filter(member -> factory.isEmpty() || ("." + member.name()).endsWith("." + factory))
                .toList();
        if (factories.isEmpty()) {
            throw notAWrapper("no " + (factory.isEmpty() ? "constructor or factory" : "factory named " + factory)
                    + " takes just its " + held + "; add a public one without checked exceptions");
        }
        List<String> names =
                factories.stream().map(Member::name).distinct().sorted().toList();
        if (names.size() > 1) {
            throw notAWrapper(String.join(" and ", names) + " each make one; choose with @Unwrapped(factory = ...)");
        }
        return factories.get(0);
    }

    private Stream<Member> usable(Members members, Kind kind, @Nullable TypeRef held) {
        return members.of(kind).stream()
                .filter(member ->
                        member.access().reaches(type.name(), rules.planner().packageName()))
                .filter(member -> held == null
                        || member.type().boxed().bare().equals(held.boxed().bare()));
    }

    private static Call get(Member getter, Call instance) {
        return Call.of(getter.kind() == Kind.FIELD ? "$L.$N" : "$L.$N()", instance, getter.name());
    }

    private Call make(Member maker, Call value) {
        return maker.kind() == Kind.FACTORY
                ? Call.of("$T.$N($L)", type.name(), maker.name(), value)
                : Call.of(type.arguments().isEmpty() ? "new $T($L)" : "new $T<>($L)", type.name(), value);
    }

    private static ClassId wrappers() {
        return ClassId.of(Wrappers.class);
    }

    private Refusal notAWrapper(String reason) {
        return new Refusal(Problem.NOT_A_WRAPPER, type, reason);
    }
}
