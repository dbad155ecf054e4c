package breadcrumbs;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses MAIN = new ClassFileImporter().importPath("target/classes");

  @Test
  void packagesImportOnlyWhatTheMapAllows() {
    var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String name : List.of("grid", "check", "view", "notebook", "grade", "cli")) {
      layers = layers.layer(name).definedBy("breadcrumbs." + name);
    }
    layers
        .whereLayer("grid")
        .mayNotAccessAnyLayer()
        .whereLayer("check")
        .mayOnlyAccessLayers("grid")
        .whereLayer("view")
        .mayOnlyAccessLayers("grid", "check")
        .whereLayer("notebook")
        .mayOnlyAccessLayers("grid", "check", "view")
        .whereLayer("grade")
        .mayOnlyAccessLayers("grid", "check", "view")
        .check(MAIN);
    classes()
        .that()
        .resideInAPackage("breadcrumbs.grid")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("breadcrumbs.grid", "java..")
        .check(MAIN);
  }

  @Test
  void noTypeBecomesPublicByAccident() {
    assertThat(
            MAIN.stream()
                .filter(
                    type ->
                        type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                .map(JavaClass::getSimpleName))
        .containsExactlyInAnyOrder(
            "Point",
            "Forest",
            "Exploration",
            "ForestMap",
            "Player",
            "Check",
            // Internal, and public only because another package of ours calls them.
            "Brake",
            "HeapWatch",
            "Exercise",
            "Subject",
            "Verdict",
            "Chart",
            "Html",
            "Grader",
            "Scratch");
  }
}
