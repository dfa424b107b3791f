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
import jobcon.vm.player.view.PlainChooser;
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
                .definedBy("jobcon.cli..", "jobcon.ide..")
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
        List<String> passes = Stream.of("source", "syntax", "expand", "layout", "prove", "output")
                .map(pass -> "jobcon.assembler." + pass)
                .toList();
        for (int next = 1; next < passes.size(); next++) {
            noClasses()
                    .that()
                    .resideInAPackage(passes.get(next - 1))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(passes.subList(next, passes.size()).toArray(String[]::new))
                    .check(PRODUCT);
        }
    }

    @Test
    void theCoreKnowsNothingOfItsFrontEnds() {
        noClasses()
                .that()
                .resideInAPackage("jobcon.vm.core..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jobcon.vm.av..", "jobcon.vm.replay..", "jobcon.vm.player..", "jobcon.vm.debug..")
                .check(PRODUCT);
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
                .doNotBelongToAnyOf(PlainChooser.class)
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
    void theWorkspaceAndTheDebuggersEngineNeedNoWindow() {
        noClasses()
                .that()
                .resideInAnyPackage("jobcon.ide.workspace..", "jobcon.ide.service..", "jobcon.vm.debug..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..", "com.formdev..")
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
                .layer("workspace")
                .definedBy("jobcon.ide.workspace..", "jobcon.ide.service..")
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
                .layer("cli")
                .definedBy("jobcon.cli..")
                .whereLayer("workspace")
                .mayNotAccessAnyLayer()
                .whereLayer("kit")
                .mayOnlyAccessLayers("workspace")
                .whereLayer("editor")
                .mayOnlyAccessLayers("workspace", "kit")
                .whereLayer("art")
                .mayOnlyAccessLayers("workspace", "kit")
                .whereLayer("manual")
                .mayOnlyAccessLayers("workspace", "kit")
                .whereLayer("debugger")
                .mayOnlyAccessLayers("workspace", "kit")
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
