package dev.inlay.processor.ksp;

import com.google.auto.service.AutoService;
import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;

/** The KSP front end. */
@AutoService(SymbolProcessorProvider.class)
public final class InlaySymbolProcessorProvider implements SymbolProcessorProvider {
    @Override
    public SymbolProcessor create(SymbolProcessorEnvironment environment) {
        return new InlaySymbolProcessor(environment);
    }
}
