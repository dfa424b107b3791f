package jobcon;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.targetOwner;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import jobcon.vm.player.view.PlainTextFileChooser;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The lines that the manual's architecture page draws. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("jobcon");
    private static final String[] PURE = {
        "jobcon.vm.core..",
        "jobcon.vm.av..",
        "jobcon.spec.isa..",
        "jobcon.spec.machine..",
        "jobcon.spec.cart..",
        "jobcon.spec.debuginfo.."
    };

    @Test
    void modulesDependOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("spec")
                .definedBy("jobcon.spec..")
                .layer("assembler")
                .definedBy("jobcon.assembler..")
                .layer("vm")
                .definedBy("jobcon.vm..")
                .layer("ide")
                .definedBy("jobcon.cli..", "jobcon.ide..", "jobcon.lsp..", "jobcon.dap..")
                .whereLayer("spec")
                .mayNotAccessAnyLayer()
                .whereLayer("assembler")
                .mayOnlyAccessLayers("spec")
                .whereLayer("vm")
                .mayOnlyAccessLayers("spec")
                .check(PRODUCT);
    }

    @Test
    void noPackageDependsOnItselfThroughOthers() {
        slices().matching("jobcon.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void noPassOfTheAssemblerKnowsALaterOne() {
        noLayerUsesALaterOne("jobcon.assembler.", "source", "syntax", "expand", "layout", "prove", "output");
    }

    @Test
    void noLayerOfTheVmKnowsALaterOne() {
        noLayerUsesALaterOne("jobcon.vm.", "core", "av", "engine", "history", "analysis", "debug", "player");
        noLayerUsesALaterOne("jobcon.vm.", "history", "session", "debug");
        noLayerUsesALaterOne("jobcon.vm.", "engine", "web", "player");
        noLayerUsesALaterOne("jobcon.vm.", "core", "replay");
        noLayerUsesALaterOne("jobcon.vm.", "core", "jit");
    }

    @Test
    void theLanguageServiceKnowsNoProject() {
        noLayerUsesALaterOne("jobcon.ide.service.", "language", "buffer", "build", "project", "debug");
    }

    private static void noLayerUsesALaterOne(String prefix, String... layers) {
        List<String> packages =
                Stream.of(layers).map(layer -> prefix + layer + "..").toList();
        for (int next = 1; next < packages.size(); next++) {
            noClasses()
                    .that()
                    .resideInAPackage(packages.get(next - 1))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages.subList(next, packages.size()).toArray(String[]::new))
                    .check(PRODUCT);
        }
    }

    @Test
    void theCoreHasNoScreenFilesThreadsClockOrChance() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.awt..",
                        "javax..",
                        "java.nio.file..",
                        "java.net..",
                        "java.time..",
                        "java.util.concurrent..",
                        "jobcon.spec.file..")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(lang\\.Thread|util\\.Random|io\\.File.*)")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .check(PRODUCT);
    }

    @Test
    void theCoreHasNoStaticStateOrFloatingPoint() {
        fields().that()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(PURE)
                .and()
                .areStatic()
                .should()
                .beFinal()
                .check(PRODUCT);
        for (Class<?> real : new Class<?>[] {float.class, double.class}) {
            noFields()
                    .that()
                    .areDeclaredInClassesThat()
                    .resideInAnyPackage(PURE)
                    .should()
                    .haveRawType(real)
                    .check(PRODUCT);
            noMethods()
                    .that()
                    .areDeclaredInClassesThat()
                    .resideInAnyPackage(PURE)
                    .should()
                    .haveRawReturnType(real)
                    .check(PRODUCT);
        }
    }

    @Test
    void onlyWindowsUseSwing() {
        classes()
                .that()
                .resideOutsideOfPackages("jobcon.vm.player..", "jobcon.ide..")
                .should()
                .onlyDependOnClassesThat()
                .resideOutsideOfPackage("javax.swing..")
                .check(PRODUCT);
    }

    @Test
    void everyFileChooserShowsNamesAsText() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(PlainTextFileChooser.class)
                .should()
                .callConstructorWhere(targetOwner(type(JFileChooser.class)))
                .check(PRODUCT);
    }

    @Test
    void onlyWindowsReachSdl() {
        noClasses()
                .that()
                .resideOutsideOfPackage("jobcon.vm.player.pads")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackages("jobcon.vm.player..", "jobcon.ide..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jobcon.vm.player.pads")
                .check(PRODUCT);
    }

    @Test
    void theServicesAndTheDebuggersEngineNeedNoWindow() {
        noClasses()
                .that()
                .resideInAnyPackage("jobcon.ide.service..", "jobcon.vm.debug..", "jobcon.lsp..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..", "com.formdev..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheProtocolServersKnowLsp4j() {
        noClasses()
                .that()
                .resideOutsideOfPackages("jobcon.lsp..", "jobcon.dap..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.eclipse.lsp4j..")
                .check(PRODUCT);
    }

    /** An exported jar leaves these packages out. */
    @Test
    void thePlayerNeedsNeitherTheDebuggerNorTheWebPage() {
        noClasses()
                .that()
                .resideInAPackage("jobcon.vm..")
                .and()
                .resideOutsideOfPackages("jobcon.vm.debug..", "jobcon.vm.web..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jobcon.vm.debug..", "jobcon.vm.web..", "com.formdev.flatlaf.extras..")
                .check(PRODUCT);
    }

    @Test
    void theIdesPartsDependOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("service")
                .definedBy("jobcon.ide.service..")
                .layer("kit")
                .definedBy("jobcon.ide.kit..")
                .layer("editor")
                .definedBy("jobcon.ide.editor..")
                .layer("debugger")
                .definedBy("jobcon.ide.debugger..")
                .layer("art")
                .definedBy("jobcon.ide.art..")
                .layer("manual")
                .definedBy("jobcon.ide.manual..")
                .layer("shell")
                .definedBy("jobcon.ide.shell..")
                .layer("lsp")
                .definedBy("jobcon.lsp..")
                .layer("dap")
                .definedBy("jobcon.dap..")
                .layer("cli")
                .definedBy("jobcon.cli..")
                .whereLayer("service")
                .mayNotAccessAnyLayer()
                .whereLayer("kit")
                .mayOnlyAccessLayers("service")
                .whereLayer("editor")
                .mayOnlyAccessLayers("service", "kit")
                .whereLayer("art")
                .mayOnlyAccessLayers("service", "kit")
                .whereLayer("manual")
                .mayOnlyAccessLayers("service", "kit")
                .whereLayer("debugger")
                .mayOnlyAccessLayers("service", "kit")
                .whereLayer("lsp")
                .mayOnlyAccessLayers("service")
                .whereLayer("dap")
                .mayOnlyAccessLayers("service", "kit")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream()
                        .map(type -> type.getPackage())
                        .distinct()
                        .filter(pack -> !pack.isAnnotatedWith(NullMarked.class))
                        .map(pack -> pack.getName()))
                .isEmpty();
    }
}
