package breadcrumbs;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final Path SOURCES = Path.of("src/main/java");
  private static final JavaClasses MAIN = new ClassFileImporter().importPath("target/classes");

  /** Each package with those below it, and what of ours they may import. */
  private static final Map<String, String> MAY_IMPORT =
      Map.ofEntries(
          Map.entry("grid", ""),
          Map.entry("source", "exercise"),
          Map.entry("ipynb", "source"),
          Map.entry("exercise", "grid"),
          Map.entry("run", "grid source exercise"),
          Map.entry("watch", "grid source exercise run"),
          Map.entry("tutor", "grid source exercise run watch"),
          Map.entry("course", "grid exercise"),
          Map.entry("view", "grid source exercise watch tutor"),
          Map.entry("master", "grid source ipynb exercise run tutor course"),
          Map.entry("notebook", "grid source exercise run watch tutor course view master"),
          Map.entry("kernel", "grid source ipynb exercise run tutor course view notebook"),
          Map.entry("submission", "source ipynb"),
          Map.entry("grade", "grid source exercise run tutor submission"),
          Map.entry("report", "grid source exercise tutor view submission grade"));

  private static final Map<String, String> OFFERED =
      Map.of(
          "breadcrumbs.grid", "Exploration Forest Point",
          "breadcrumbs.view", "ForestMap Player",
          "breadcrumbs.notebook", "Check Handout Question Tests Watch");

  @Test
  void importsRunOneWay() {
    for (JavaClass type : MAIN) {
      String room = room(type);
      if (!room.equals("cli")) {
        List<String> allowed = List.of((room + " " + MAY_IMPORT.get(room)).split(" "));
        assertThat(type.getDirectDependenciesFromSelf())
            .as("what %s imports", type.getName())
            .filteredOn(each -> each.getTargetClass().getName().startsWith("breadcrumbs."))
            .allMatch(each -> allowed.contains(room(each.getTargetClass())));
      }
    }
    slices().matching("breadcrumbs.(**)").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void theSmallLibraryNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("breadcrumbs.grid..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("breadcrumbs.grid", "java..")
        .check(MAIN);
  }

  @Test
  void onlySourceRunsTheCompiler() {
    noClasses()
        .that()
        .resideOutsideOfPackage("breadcrumbs.source..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("javax.tools.(ToolProvider|JavaCompiler)|com.sun.source.util.JavacTask")
        .check(MAIN);
  }

  @Test
  void onlyTheCourseAndTheReleasedChecksNameAnExercise() throws IOException {
    Pattern anExercise =
        Pattern.compile(
            "(?<![.\\w])((digitSum|reachable|neighbors|firstAge|boundedGrid)[(\"]|breadcrumbs\\()");
    List<String> naming = new ArrayList<>();
    for (Path file : sources()) {
      String code = Files.readString(file).replaceAll("(?s)/\\*.*?\\*/", "");
      if (Stream.of("grid", "course", "cli").noneMatch(file.getParent()::endsWith)
          && anExercise.matcher(code).find()) {
        naming.add(file.getFileName().toString());
      }
    }
    assertThat(naming).containsExactly("Check.java");
  }

  @Test
  void aPackageIsOfferedWholeOrSaysThatItIsInternal() throws IOException {
    for (String name : MAIN.stream().map(JavaClass::getPackageName).distinct().toList()) {
      String about =
          Files.readString(SOURCES.resolve(name.replace('.', '/') + "/package-info.java"));
      if (OFFERED.containsKey(name)) {
        assertThat(MAIN.getPackage(name).getClasses())
            .filteredOn(
                it ->
                    !it.isArray()
                        && it.isTopLevelClass()
                        && it.getModifiers().contains(JavaModifier.PUBLIC))
            .map(JavaClass::getSimpleName)
            .containsExactlyInAnyOrder(OFFERED.get(name).split(" "));
      } else {
        assertThat(about).contains("Internal: ");
      }
    }
  }

  @Test
  void noNameIsUsedTwice() throws IOException {
    Set<String> seen = new HashSet<>();
    assertThat(
            sources().stream()
                .map(file -> file.getFileName().toString())
                .filter(name -> !seen.add(name)))
        .containsOnly("package-info.java");
  }

  private static List<Path> sources() throws IOException {
    try (Stream<Path> files = Files.walk(SOURCES)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  private static String room(JavaClass type) {
    return type.getPackageName().split("\\.")[1];
  }
}
