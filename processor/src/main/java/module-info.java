/** Generates schemas, writers and readers. It has no API: compilers find it as a service. */
@SuppressWarnings("requires-automatic")
module dev.inlay.processor {
    requires com.palantir.javapoet;
    requires dev.inlay.annotations;
    requires dev.inlay.runtime;
    requires jdk.compiler;
    requires org.jspecify;
    requires org.objectweb.asm;
    requires static com.google.auto.service;
    requires static com.squareup.kotlinpoet;
    requires static kotlin.stdlib;
    requires static symbol.processing.api;

    provides javax.annotation.processing.Processor with
            dev.inlay.processor.javac.InlayProcessor;
}
