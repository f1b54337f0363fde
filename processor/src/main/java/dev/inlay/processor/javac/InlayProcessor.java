package dev.inlay.processor.javac;

import com.google.auto.service.AutoService;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.processor.Generator;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.UnresolvedException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** The javac front end. */
@AutoService(Processor.class)
@SupportedAnnotationTypes("dev.inlay.annotations.*")
@SupportedOptions(Generator.SCHEMA_DIR)
public final class InlayProcessor extends AbstractProcessor {
    private final Set<String> sources = new HashSet<>();
    /** By name, because elements do not outlive a round. */
    private final Map<ClassId, UnresolvedException> deferred = new LinkedHashMap<>();

    private @Nullable Generator generator;

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // They are all our own.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (generator == null) {
            generator = new Generator(Generator.JAVAC, processingEnv.getOptions());
        }
        JavacHost host = new JavacHost(processingEnv, new JavacProgram(processingEnv, sources));
        if (round.processingOver()) {
            deferred.forEach((id, cause) -> host.report(Generator.unresolved(
                    id, processingEnv.getElementUtils().getTypeElement(id.canonicalName()), cause)));
            return true;
        }
        for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
            sources.add(type.getQualifiedName().toString());
        }
        Set<ClassId> records = new LinkedHashSet<>(deferred.keySet());
        deferred.clear();
        for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(ParquetRecord.class))) {
            records.add(Mirrors.id(type));
        }
        for (ClassId record : records) {
            try {
                generator.process(host, record);
            } catch (UnresolvedException cause) {
                deferred.put(record, cause);
            }
        }
        // Claiming them keeps -Xlint:processing quiet.
        return true;
    }
}
