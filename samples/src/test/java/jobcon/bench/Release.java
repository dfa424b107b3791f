package jobcon.bench;

import java.nio.file.Path;

/**
 * A built copy of Jobcon.
 *
 * @param root its checkout
 * @param scratch a folder of its own, in which {@code classes} holds the driver compiled against it, and {@code options}
 *     the options that its IDE gives the JVM
 */
record Release(Path root, Path scratch) {
    Path sample(String path) {
        return root.resolve("samples").resolve(path);
    }

    /** A command through the launcher, with settings and saved data of its own. */
    Tool jobcon(Object... arguments) {
        return Tool.of("env", "JOBCON_HOME=" + scratch.resolve("home"), root.resolve("jobcon"))
                .with(arguments);
    }

    Path assemble(Path source, String name, Object... options) {
        Path cartridge = scratch.resolve(name + ".cart");
        jobcon("asm", source, "-o", cartridge).with(options).run();
        return cartridge;
    }

    /** A JVM that runs {@code BenchmarkDriver}, which lists the arguments. */
    Tool driver(Object... arguments) {
        String classPath = scratch.resolve("classes") + ":" + root.resolve("ide/target/launcher/jobcon.jar");
        return Tool.ofJdk("java", "@" + scratch.resolve("options"), "-Djava.awt.headless=true", "-cp", classPath)
                .with("jobcon.ide.bench.BenchmarkDriver")
                .with(arguments);
    }
}
