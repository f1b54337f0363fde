package dev.inlay.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inlay.annotations.Generated;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.contract.Contract;
import dev.inlay.processor.diagnostic.CompileError;
import dev.inlay.processor.diagnostic.Place;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.emit.Emitter;
import dev.inlay.processor.emit.GeneratedFile;
import dev.inlay.processor.emit.GeneratedNames;
import dev.inlay.processor.model.Annotations;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.Declaration;
import dev.inlay.processor.model.UnresolvedException;
import dev.inlay.processor.plan.Planner;
import dev.inlay.processor.plan.RecordPlan;
import dev.inlay.processor.plan.SchemaChecks;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Takes annotated records from the model to generated files, for either front end. One serves a whole compilation. */
public final class Generator {
    /** The processor option that names a folder of schemas and sample files. */
    public static final String SCHEMA_DIR = "inlay.schemaDir";

    public static final String JAVAC = "javac";
    public static final String KSP = "ksp";

    private final String tool;
    private final List<Path> schemaDirs;
    private final Map<ClassId, ClassId> recordByGeneratedClass = new HashMap<>();
    /** A faulty record that lies inside several annotated ones is reported once. */
    private final Set<CompileError> reported = new HashSet<>();

    public Generator(String tool, Map<String, String> options) {
        this.tool = tool;
        this.schemaDirs = Optional.ofNullable(options.get(SCHEMA_DIR)).map(Path::of).stream()
                .toList();
    }

    /**
     * Generates the classes of a record, or reports why not.
     *
     * @throws UnresolvedException before it has done either, if the record must wait for a later round
     */
    public void process(Host host, ClassId id) {
        Declaration declaration = host.program().declaration(id);
        String name =
                declaration.annotations().getOrDefaults(ParquetRecord.class).name();
        GeneratedNames names = new GeneratedNames(
                id.packageName(),
                name.isEmpty() ? Planner.standsFor(declaration).orElse(id).simpleName() : name);
        if (tool.equals(JAVAC) && isGeneratedByKsp(host.annotationsOf(names.schema()))) {
            return;
        }
        Place place = new Place(id.simpleName(), declaration.site());
        Optional<String> misfit = runtimeMisfit(host);
        if (misfit.isPresent()) {
            if (reported.isEmpty()) {
                CompileError error = place.error(Problem.RUNTIME_DOES_NOT_FIT, Contract.VERSION, misfit.get());
                reported.add(error);
                host.report(error);
            }
            return;
        }
        List<CompileError> errors = new ArrayList<>();
        Optional<RecordPlan> plan = Planner.plan(host.program(), declaration, errors);
        if (name.isEmpty() || SourceVersion.isIdentifier(name)) {
            claim(host, id, names, place).ifPresent(errors::add);
        } else {
            errors.add(place.error(Problem.BAD_NAME, name));
        }
        if (plan.isPresent()) {
            // A record that only fails its schema checks still gets its classes, so that their uses add no errors.
            if (errors.isEmpty()) {
                write(host, declaration, plan.get(), names, place).ifPresent(errors::add);
            }
            errors.addAll(SchemaChecks.run(host.program(), declaration, plan.get(), schemaDirs));
        }
        errors.stream().filter(reported::add).forEach(host::report);
    }

    /** The error for a record that waited in vain. */
    public static CompileError unresolved(ClassId record, @Nullable Object site, UnresolvedException cause) {
        return new Place(record.simpleName(), site).error(Problem.UNRESOLVED, String.valueOf(cause.getMessage()));
    }

    /** Judges the runtime that the user's code is compiled against, which need not be the one on the processor path. */
    private static Optional<String> runtimeMisfit(Host host) {
        Annotations contract = host.annotationsOf(ClassId.of("dev.inlay.contract", "Contract"));
        if (contract == null) {
            return Optional.of("inlay-runtime is missing or older");
        }
        Object version = contract.byName()
                .getOrDefault(Annotations.CONTRACT_VERSION, Map.of())
                .get("value");
        return Objects.equals(version, Contract.VERSION)
                ? Optional.empty()
                : Optional.of("inlay-runtime has version " + version);
    }

    private static boolean isGeneratedByKsp(@Nullable Annotations existing) {
        Generated marker = existing == null ? null : existing.get(Generated.class);
        return marker != null && marker.value().equals(KSP);
    }

    private Optional<CompileError> claim(Host host, ClassId record, GeneratedNames names, Place place) {
        for (ClassId generated : names.all()) {
            ClassId other = recordByGeneratedClass.putIfAbsent(generated, record);
            Annotations existing = host.annotationsOf(generated);
            if (other != null || (existing != null && !existing.has(Generated.class))) {
                String rival = other == null ? "the class of that name" : "the one for " + other.canonicalName();
                return Optional.of(place.error(Problem.NAME_CLASH, generated.simpleName(), rival));
            }
        }
        return Optional.empty();
    }

    private Optional<CompileError> write(
            Host host, Declaration origin, RecordPlan plan, GeneratedNames names, Place place) {
        try {
            for (GeneratedFile file : Emitter.emit(plan, names, tool, host.marksNullness(origin))) {
                write(host.createClass(origin, file.id(), file.extension()), file.content());
            }
            String resource = "META-INF/inlay/" + origin.id().canonicalName();
            write(
                    host.createResource(origin, resource, "schema"),
                    plan.mapping().toSchema().toString().getBytes(UTF_8));
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(place.error(Problem.CANNOT_GENERATE, String.valueOf(e.getMessage())));
        }
    }

    private static void write(OutputStream file, byte[] content) throws IOException {
        try (file) {
            file.write(content);
        }
    }
}
