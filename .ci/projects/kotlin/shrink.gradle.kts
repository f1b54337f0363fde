
// Shrinks, renames and moves the program, Inlay and Kotlin's library, with only ProGuard's usual rule for enums.
val proguard = configurations.create("proguard")

dependencies { proguard("com.guardsquare:proguard-base:7.10.0") }

val shrunk = file("build/shrunk.jar")
val runtime = configurations.runtimeClasspath.get()
val program = runtime.filter { it.name.startsWith("inlay-") || it.name.startsWith("kotlin") }
val libraries = runtime - program

tasks.register<JavaExec>("shrink") {
    dependsOn(tasks.jar)
    classpath = proguard
    mainClass = "proguard.ProGuard"
    jvmArgs("-XX:TieredStopAtLevel=1")
    for (jar in program + files(tasks.jar)) args("-injars", "$jar(!META-INF/**,!module-info.class)")
    for (jar in libraries) args("-libraryjars", "$jar(!META-INF/**,!module-info.class)")
    args("-libraryjars", "<java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)", "-outjars", shrunk)
    args("-dontoptimize", "-dontwarn", "-dontnote", "-repackageclasses", "moved", "-allowaccessmodification")
    args("-keepclassmembers enum * { public static **[] values(); }")
    args("-keep class app.MainKt { public static void main(java.lang.String[]); }")
}

tasks.register<JavaExec>("runShrunk") {
    dependsOn("shrink")
    classpath = files(shrunk) + libraries
    mainClass = "app.MainKt"
}
