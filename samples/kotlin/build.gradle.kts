plugins {
    kotlin("jvm") version "2.4.21"
    id("com.google.devtools.ksp") version "2.3.14"
    application
}

repositories {
    mavenLocal { content { includeGroup("dev.inlay") } }
    mavenCentral()
}

dependencies {
    implementation("dev.inlay:inlay-annotations:0.2.0")
    implementation("dev.inlay:inlay-kotlin:0.2.0")
    ksp("dev.inlay:inlay-processor:0.2.0")
}

// Runs KSP again when a schema that a class is checked against changes.
tasks.matching { it.name.startsWith("ksp") }.configureEach {
    inputs.files(fileTree("src").include("*/resources/**")).withPathSensitivity(PathSensitivity.RELATIVE)
}

dependencies {
    runtimeOnly("org.duckdb:duckdb_jdbc:2.0.0.1")
}

tasks.register<JavaExec>("runEvents") {
    classpath = sourceSets.main.get().runtimeClasspath
    mainClass = "dev.inlay.samples.events.EventsKt"
}

application {
    mainClass = "dev.inlay.samples.orders.OrdersKt"
}

// The sample's test belongs to the Maven build.
sourceSets.test { java.setSrcDirs(emptyList<String>()) }
