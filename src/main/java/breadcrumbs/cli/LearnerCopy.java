package breadcrumbs.cli;

import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.ipynb.NotebookFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The course as a learner gets it. Nothing comes from the checkout's exercises folder, where its
 * owner works: each exercise is made afresh from its master.
 */
final class LearnerCopy {
  private static final String STARTER = "exercises/Assignment.java";

  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Map<String, byte[]> masters = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();

  /** Takes the lessons and masters from a checkout's notebooks folder, or else from the jar. */
  LearnerCopy(Optional<Path> checkout) throws IOException {
    Map<String, byte[]> sources = CourseFiles.packed();
    if (checkout.isPresent()) {
      takeFrom(checkout.get(), sources);
    }
    for (String name : sources.keySet().stream().sorted(CourseFiles.READING_ORDER).toList()) {
      if (CourseFiles.isLesson(name)) {
        addLesson(name, sources.get(name));
      } else if (name.startsWith("solutions/")) {
        masters.put(name, sources.get(name));
      }
    }
    for (String name : CourseFiles.EXERCISES) {
      try {
        files.put("exercises/" + name, BlankExercise.from(masters.get("solutions/" + name)));
      } catch (IOException e) {
        throw new IOException("solutions/" + name + " " + e.getMessage(), e);
      }
    }
    files.put(STARTER, CourseFiles.starter());
    files.put("environment.yml", sources.get("environment.yml"));
    if (checkout.isPresent()) {
      noteWhatStaysBehind(checkout.get());
    }
  }

  /** In reading order, by names such as exercises/assignment.ipynb. */
  Map<String, byte[]> files() {
    return files;
  }

  /** The shipped masters and nbgrader's config, which are for teachers. */
  Map<String, byte[]> masters() {
    return masters;
  }

  /** A sentence for each file that was left out or replaced. */
  List<String> notes() {
    return notes;
  }

  private static void takeFrom(Path checkout, Map<String, byte[]> sources) throws IOException {
    sources.keySet().removeIf(CourseFiles::isLesson);
    for (String name : CourseFiles.namesIn(checkout.toRealPath())) {
      if (CourseFiles.isLesson(name) || sources.containsKey(name)) {
        sources.put(name, Files.readAllBytes(checkout.resolve(name)));
      }
    }
  }

  private void addLesson(String name, byte[] content) {
    NotebookFile lesson;
    try {
      lesson = NotebookFile.read(content);
    } catch (IOException e) {
      leaveOut(name, "it " + e.getMessage());
      return;
    }
    if (BlankExercise.mayHoldAnswers(lesson)) {
      leaveOut(
          name, "it is a master or an exercise, and may hold answers. Hand it out separately.");
    } else if (LessonGaps.reopen(lesson)) {
      files.put(name, lesson.bytes());
      notes.add(name + " has gaps that are filled in. Learners get them open.");
    } else {
      files.put(name, content);
    }
  }

  private void noteWhatStaysBehind(Path checkout) throws IOException {
    for (String name : CourseFiles.namesIn(checkout)) {
      if (name.startsWith("exercises/") && files.containsKey(name)) {
        if (!Arrays.equals(files.get(name), Files.readAllBytes(checkout.resolve(name)))) {
          notes.add(
              name
                  + " has been worked in, or is stale. Learners get a fresh one"
                  + (name.equals(STARTER) ? "." : ", made from its master in solutions/."));
        }
      } else if (name.endsWith(".ipynb")
          && !name.startsWith("solutions/")
          && !CourseFiles.isLesson(name)) {
        leaveOut(name, whyNoLesson(name));
      }
    }
  }

  private static String whyNoLesson(String name) {
    if (name.contains("/")) {
      return "lessons are taken only from the top of the notebooks folder.";
    }
    return CourseFiles.isCopy(name)
        ? "it is named as a copy. To include it, rename it."
        : "a lesson's name starts with its number, as in 10-mazes.ipynb.";
  }

  private void leaveOut(String name, String reason) {
    notes.add("Left out " + name + ": " + reason);
  }
}
