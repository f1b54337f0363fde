package dev.inlay.processor.ksp;

import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import dev.inlay.annotations.ParquetRecord;
import dev.inlay.processor.Generator;
import dev.inlay.processor.diagnostic.CompileError;
import dev.inlay.processor.diagnostic.Place;
import dev.inlay.processor.diagnostic.Problem;
import dev.inlay.processor.model.ClassId;
import dev.inlay.processor.model.UnresolvedException;
import java.util.ArrayList;
import java.util.List;

/** Generates for the annotated Kotlin classes of a module, and for its Java records so that Kotlin can call theirs. */
final class InlaySymbolProcessor implements SymbolProcessor {
    private final SymbolProcessorEnvironment environment;
    private final Generator generator;
    private final List<CompileError> unresolved = new ArrayList<>();

    InlaySymbolProcessor(SymbolProcessorEnvironment environment) {
        this.environment = environment;
        this.generator = new Generator(Generator.KSP, environment.getOptions());
    }

    @Override
    public List<KSAnnotated> process(Resolver resolver) {
        KspHost host = new KspHost(environment, new KspProgram(resolver));
        List<KSAnnotated> deferred = new ArrayList<>();
        unresolved.clear();
        for (KSAnnotated symbol :
                Symbols.list(resolver.getSymbolsWithAnnotation(ParquetRecord.class.getName(), false))) {
            if (symbol instanceof KSClassDeclaration record) {
                ClassId id = Symbols.id(record);
                Place place = new Place(id.simpleName(), Line.of(record));
                try {
                    if (environment.getKspVersion().getMajor() < 2) {
                        host.report(place.error(Problem.OLD_KSP, "this is KSP1"));
                    } else {
                        generator.process(host, id);
                    }
                } catch (NoSuchMethodError | NoSuchFieldError lacking) {
                    host.report(place.error(Problem.OLD_KSP, "this one lacks " + lacking.getMessage()));
                } catch (UnresolvedException cause) {
                    deferred.add(record);
                    unresolved.add(Generator.unresolved(id, Line.of(record), cause));
                }
            }
        }
        return deferred;
    }

    @Override
    public void finish() {
        unresolved.forEach(error -> environment.getLogger().error(error.message(), (Line) error.site()));
    }

    @Override
    public void onError() {
        finish();
    }
}
