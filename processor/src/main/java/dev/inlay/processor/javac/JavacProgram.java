package dev.inlay.processor.javac;

import dev.inlay.annotations.Converter;
import dev.inlay.processor.model.Access;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Construction;
import dev.inlay.processor.model.ConverterDeclaration;
import dev.inlay.processor.model.ConverterDeclaration.Instance;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.Declaration.Trait;
import dev.inlay.processor.model.ForeignAnnotations;
import dev.inlay.processor.model.Hierarchy;
import dev.inlay.processor.model.JavaClass;
import dev.inlay.processor.model.Members;
import dev.inlay.processor.model.Program;
import dev.inlay.processor.model.Property;
import dev.inlay.processor.model.RecordSource;
import dev.inlay.processor.model.Scopes;
import dev.inlay.processor.model.TypeRef;
import dev.inlay.processor.model.UnresolvedException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Presents javac's elements as the model. */
final class JavacProgram implements Program {
    private final ProcessingEnvironment environment;
    private final Elements elements;
    private final Set<String> sources;

    /** Takes the names of the top-level classes that are being compiled. */
    JavacProgram(ProcessingEnvironment environment, Set<String> sources) {
        this.environment = environment;
        this.elements = environment.getElementUtils();
        this.sources = sources;
    }

    @Override
    public Declaration declaration(ClassId id) {
        TypeElement type = element(id);
        Declaration.Kind kind = kind(type);
        List<Property> components = kind == Declaration.Kind.JAVA_RECORD ? components(type) : List.of();
        return new Declaration(
                id,
                kind,
                access(type),
                type.getTypeParameters().stream()
                        .map(parameter -> new Declaration.TypeParameter(parameter.toString(), List.of()))
                        .toList(),
                Mirrors.annotations(type),
                components,
                kind == Declaration.Kind.JAVA_RECORD ? Construction.ofRecord(components) : Construction.NONE,
                type.getEnclosedElements().stream()
                        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                        .map(constant -> constant.getSimpleName().toString())
                        .toList(),
                kind == Declaration.Kind.ENUM ? members(type) : Map.of(),
                kind == Declaration.Kind.JAVA_RECORD ? traits(type, components) : Set.of(),
                isSource(type) ? type : null);
    }

    private static Map<String, Annotations> members(TypeElement type) {
        Map<String, Annotations> members = new LinkedHashMap<>();
        for (Element member : type.getEnclosedElements()) {
            members.merge(member.getSimpleName().toString(), Mirrors.annotations(member), Annotations::plus);
        }
        return members;
    }

    /** A record whose source cannot be seen may do anything. */
    private Set<Trait> traits(TypeElement record, List<Property> components) {
        boolean mayChangeValues = SyntaxTrees.of(environment)
                .map(trees -> trees.getTree(record))
                .map(tree -> RecordSource.mayChangeValues(tree.getMembers(), components))
                .orElse(true);
        return mayChangeValues ? Set.of(Trait.EQUAL_BY_VALUE, Trait.MAY_CHANGE_VALUES) : Set.of(Trait.EQUAL_BY_VALUE);
    }

    /** Other libraries also heed annotations on a written-out constructor's parameter, and on an interface's method. */
    private Annotations foreignElsewhere(TypeElement record, Element component) {
        Stream<? extends Element> parameters = ElementFilter.constructorsIn(record.getEnclosedElements()).stream()
                .flatMap(constructor -> constructor.getParameters().stream());
        return Stream.concat(inheritedGetters(record), parameters)
                .filter(element -> element.getSimpleName().equals(component.getSimpleName()))
                .map(element -> ForeignAnnotations.among(Mirrors.annotations(element)))
                .reduce(Annotations.NONE, Annotations::plus);
    }

    private Stream<ExecutableElement> inheritedGetters(TypeElement type) {
        return type.getInterfaces().stream()
                .map(environment.getTypeUtils()::asElement)
                .filter(TypeElement.class::isInstance)
                .map(TypeElement.class::cast)
                .flatMap(parent -> Stream.concat(
                        inheritedGetters(parent), ElementFilter.methodsIn(parent.getEnclosedElements()).stream()))
                .filter(method -> method.getParameters().isEmpty());
    }

    @Override
    public @Nullable Hierarchy hierarchy(ClassId id) {
        return PermittedSubclasses.of(element(id));
    }

    @Override
    public ConverterDeclaration converter(ClassId id) {
        TypeElement type = element(id);
        ExecutableElement method = toColumn(type);
        ExecutableType signature =
                (ExecutableType) environment.getTypeUtils().asMemberOf((DeclaredType) type.asType(), method);
        ExecutableType declared = (ExecutableType)
                environment.getTypeUtils().asMemberOf((DeclaredType) type.asType(), declaredToColumn());
        Mirrors arguments = new Mirrors(Mirrors.isNullMarked(type), Map.of());
        TypeRef source = arguments.type(declared.getParameterTypes().get(0));
        TypeRef returned = new Mirrors(
                        Mirrors.isNullMarked(method), classFile(method).of(method))
                .type(signature.getReturnType())
                .annotatedInJava(Mirrors.annotations(method));
        boolean singleton = isKotlin(type)
                && ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                        .anyMatch(field -> field.getSimpleName().contentEquals("INSTANCE"));
        TypeRef stored = ConverterDeclaration.storedInJava(arguments.type(declared.getReturnType()), returned);
        if (singleton) {
            return new ConverterDeclaration(id, source, stored, Map.of(), access(type), Instance.SINGLETON);
        }
        Access plain = accessToNewInstance(type, List.of());
        TypeRef token = TypeRef.declared(ClassId.of(Class.class), List.of(source.bare()));
        return plain == Access.NONE
                ? new ConverterDeclaration(
                        id,
                        source,
                        stored,
                        bounds(type),
                        accessToNewInstance(type, List.of(token)),
                        Instance.CONSTRUCTOR_OF_CLASS)
                : new ConverterDeclaration(id, source, stored, bounds(type), plain, Instance.CONSTRUCTOR);
    }

    private static Map<String, List<ClassId>> bounds(TypeElement type) {
        Map<String, List<ClassId>> bounds = new LinkedHashMap<>();
        type.getTypeParameters()
                .forEach(parameter -> bounds.put(
                        parameter.toString(),
                        parameter.getBounds().stream()
                                .map(new Mirrors(false, Map.of())::type)
                                .filter(bound -> bound.kind() == TypeRef.Kind.DECLARED)
                                .map(TypeRef::name)
                                .toList()));
        return bounds;
    }

    @Override
    public Members members(ClassId id) {
        return new JavacMembers(environment, element(id)).read();
    }

    @Override
    public JavaClass javaClass(ClassId id) {
        TypeElement type = element(id);
        return new JavacClasses(environment, type, classFile(type), isSource(type)).read(!isKotlin(type));
    }

    @Override
    public boolean exists(ClassId id) {
        return elements.getTypeElement(id.canonicalName()) != null;
    }

    @Override
    public boolean isSubclass(ClassId id, ClassId parent) {
        var types = environment.getTypeUtils();
        return types.isSubtype(
                types.erasure(element(id).asType()),
                types.erasure(element(parent).asType()));
    }

    @Override
    public Scopes scopes(Declaration record) {
        TypeElement type = element(record.id());
        return new Scopes(
                Stream.<Element>concat(
                                Stream.of(elements.getPackageOf(type)), Stream.ofNullable(elements.getModuleOf(type)))
                        .map(Mirrors::annotations)
                        .toList(),
                false);
    }

    @Override
    public List<Path> resourceFolders(Declaration record) {
        URI probe;
        try {
            probe = environment
                    .getFiler()
                    .getResource(StandardLocation.CLASS_OUTPUT, "", "inlay")
                    .toUri();
        } catch (IOException noOutputFolder) {
            return List.of();
        }
        if (!"file".equals(probe.getScheme())) {
            return List.of();
        }
        // Maven copies resources beside the classes before it compiles. Gradle leaves them in src/<set>/resources.
        Path classes = Path.of(probe).resolveSibling("");
        Path sourceSet = classes.getFileName();
        return sourceSet != null
                        && classes.endsWith(Path.of("build", "classes", "java").resolve(sourceSet))
                ? List.of(classes.resolve("../../../../src/" + sourceSet + "/resources")
                        .normalize())
                : List.of(classes);
    }

    @Override
    public byte @Nullable [] resource(String name) throws IOException {
        return read(StandardLocation.CLASS_PATH, "", name);
    }

    private TypeElement element(ClassId id) {
        TypeElement type = elements.getTypeElement(id.canonicalName());
        if (type == null) {
            throw new UnresolvedException(id.canonicalName());
        }
        return type;
    }

    private static Declaration.Kind kind(TypeElement type) {
        if (type.getKind() == ElementKind.ENUM) {
            return Declaration.Kind.ENUM;
        }
        if (isKotlin(type)) {
            return Declaration.Kind.KOTLIN_STUB;
        }
        return type.getKind() == ElementKind.RECORD ? Declaration.Kind.JAVA_RECORD : Declaration.Kind.OTHER;
    }

    private static boolean isKotlin(TypeElement type) {
        return Mirrors.annotations(type).byName().containsKey("kotlin.Metadata");
    }

    private List<Property> components(TypeElement record) {
        List<Property> properties = new ArrayList<>();
        boolean marked = Mirrors.isNullMarked(record);
        ClassFile classFile = classFile(record);
        for (RecordComponentElement component : record.getRecordComponents()) {
            // On JDK 17 only the field has a position, and a class file's fields and accessors keep the annotations.
            Element field = ElementFilter.fieldsIn(record.getEnclosedElements()).stream()
                    .<Element>map(candidate -> candidate)
                    .filter(candidate -> candidate.getSimpleName().equals(component.getSimpleName()))
                    .findFirst()
                    .orElse(component);
            ExecutableElement accessor = component.getAccessor();
            Annotations declared = foreignElsewhere(record, component)
                    .plus(Mirrors.annotations(accessor))
                    .plus(Mirrors.annotations(component))
                    .plus(Mirrors.annotations(field));
            TypeRef type = new Mirrors(marked, classFile.of(field))
                    .type(field.asType())
                    .annotatedInJava(declared);
            properties.add(
                    Property.ofRecord(component.getSimpleName().toString(), type, isSource(record) ? field : null));
        }
        return properties;
    }

    private ExecutableElement declaredToColumn() {
        return ElementFilter.methodsIn(element(ClassId.of(Converter.class)).getEnclosedElements()).stream()
                .filter(method -> method.getSimpleName().contentEquals("toColumn"))
                .findFirst()
                .orElseThrow();
    }

    private ExecutableElement toColumn(TypeElement type) {
        ExecutableElement declared = declaredToColumn();
        return ElementFilter.methodsIn(elements.getAllMembers(type)).stream()
                .filter(method -> method.equals(declared) || elements.overrides(method, declared, type))
                .reduce((first, second) -> first.getModifiers().contains(Modifier.ABSTRACT) ? second : first)
                .orElseThrow(() -> new UnresolvedException(type + ".toColumn"));
    }

    private Access accessToNewInstance(TypeElement type, List<TypeRef> parameters) {
        boolean inner = type.getNestingKind().isNested() && !type.getModifiers().contains(Modifier.STATIC);
        if (inner || type.getModifiers().contains(Modifier.ABSTRACT)) {
            return Access.NONE;
        }
        return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .filter(constructor -> constructor.getParameters().stream()
                                .map(parameter -> new Mirrors(false, Map.of())
                                        .type(parameter.asType())
                                        .bare())
                                .toList()
                                .equals(parameters)
                        && constructor.getThrownTypes().isEmpty())
                .map(JavacProgram::access)
                .findFirst()
                .orElse(Access.NONE);
    }

    private static Access access(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        Access own = modifiers.contains(Modifier.PUBLIC)
                ? Access.PUBLIC
                : modifiers.contains(Modifier.PRIVATE) ? Access.NONE : Access.PACKAGE;
        return element.getEnclosingElement() instanceof TypeElement outer ? own.within(access(outer)) : own;
    }

    private boolean isSource(TypeElement type) {
        return type.getEnclosingElement() instanceof TypeElement outer
                ? isSource(outer)
                : sources.contains(type.getQualifiedName().toString());
    }

    /** The class file that declares an element. It is empty for a class that is being compiled. */
    private ClassFile classFile(Element element) {
        TypeElement type = (TypeElement) (element instanceof TypeElement ? element : element.getEnclosingElement());
        if (type == null || isSource(type)) {
            return new ClassFile(null);
        }
        String name = elements.getBinaryName(type).toString().replace('.', '/') + ".class";
        ModuleElement module = elements.getModuleOf(type);
        try {
            byte[] bytes = resource(name);
            if (bytes == null && module != null && !module.isUnnamed()) {
                bytes = read(StandardLocation.MODULE_PATH, module.getQualifiedName() + "/", name);
            }
            if (bytes == null) {
                bytes = read(StandardLocation.CLASS_OUTPUT, "", name);
            }
            return new ClassFile(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private byte @Nullable [] read(StandardLocation location, String module, String name) throws IOException {
        try (InputStream in =
                environment.getFiler().getResource(location, module, name).openInputStream()) {
            return in.readAllBytes();
        } catch (FileNotFoundException | NoSuchFileException | FilerException | IllegalArgumentException absent) {
            return null;
        }
    }
}
