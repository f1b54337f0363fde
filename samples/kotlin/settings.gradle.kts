pluginManagement {
    repositories { mavenCentral() }
}

rootProject.name = "inlay-kotlin-sample"
