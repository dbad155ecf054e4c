package breadcrumbs.submission;

import breadcrumbs.source.Syntax;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of a student's files, with the questions that it defines and the answers that it has started.
 *
 * @param classes those at the top of a Java file
 * @param serves whether one of those is asked for, or is used by another file
 */
record Candidate(
    CodeFile file,
    Set<String> defined,
    Map<String, List<String>> answers,
    List<String> classes,
    boolean serves) {
  private static final Pattern CANVAS_ATTACHMENT = Pattern.compile("_\\d+_(\\d{1,18})_");
  private static final Pattern COPY = Pattern.compile("(?:\\(|-Copy|-)(\\d{1,9})\\)?\\.\\w+$");

  /** The best comes last. A file's date is not asked, since copying changes it. */
  static final Comparator<Candidate> PREFERENCE =
      Comparator.comparingInt((Candidate each) -> each.answers.size())
          .thenComparingLong(each -> each.number(CANVAS_ATTACHMENT))
          .thenComparingLong(each -> each.number(COPY));

  /** The best first, and without tests that nobody asked for. */
  static List<Candidate> among(List<CodeFile> files, List<String> questions) {
    List<Candidate> all = files.stream().map(file -> of(file, files, questions)).toList();
    boolean hasJavaAnswers = all.stream().anyMatch(it -> it.isJava() && !it.answers.isEmpty());
    Comparator<Candidate> order = PREFERENCE.thenComparingInt(each -> each.defined.size());
    // Of two helpers, the one beside the best answers belongs to them.
    Candidate best = all.stream().max(order).orElse(null);
    return all.stream()
        .filter(
            it ->
                !(hasJavaAnswers
                    && it.isJava()
                    && it.defined.isEmpty()
                    && it.file.hasTheWord("junit")))
        .map(it -> hasJavaAnswers && !it.isJava() ? it.asProseIfThatIsAll(questions) : it)
        .sorted(
            order
                .thenComparingInt(each -> each.defined.isEmpty() ? each.nearness(best) : 0)
                .reversed())
        .toList();
  }

  private static Candidate of(CodeFile file, List<CodeFile> all, List<String> questions) {
    List<String> classes = file.upload().isJava() && all.size() > 1 ? file.topClasses() : List.of();
    boolean serves =
        classes.stream()
            .anyMatch(
                name ->
                    questions.contains(name)
                        || all.stream()
                            .anyMatch(
                                it ->
                                    it.upload().isJava()
                                        && it.hasTheWord(name)
                                        && !it.topClasses().contains(name)));
    Candidate candidate = new Candidate(file, new HashSet<>(), new HashMap<>(), classes, serves);
    for (String question : questions) {
      List<String> definitions = file.definitionsOf(question);
      if (!definitions.isEmpty()) {
        candidate.defined.add(question);
      }
      if (definitions.stream()
          .anyMatch(code -> !code.contains("new UnsupportedOperationException"))) {
        candidate.answers.put(question, definitions);
      }
    }
    return candidate;
  }

  /** Someone who works in an IDE may write their prose in the notebook. */
  private Candidate asProseIfThatIsAll(List<String> questions) {
    Candidate prose = of(file.withoutCode(), List.of(), questions);
    return !answers.isEmpty() && prose.answers.equals(answers) ? prose : this;
  }

  /** Whether this must give way to a file that is no worse. Files that work together do not. */
  boolean rivals(Candidate better) {
    if (hasCodeCells() || better.hasCodeCells()) {
      return true;
    }
    if (!Collections.disjoint(classes, better.classes)) {
      return !Collections.disjoint(defined, better.defined)
          || file.inPackage().equals(better.file.inPackage());
    }
    boolean helps =
        serves
            || (better.serves
                && (better.answers.size() == answers.size()
                    || better.defined.containsAll(better.classes)));
    return answers.keySet().stream()
        .filter(better.answers::containsKey)
        .anyMatch(question -> !helps || isAnotherVersion(question, better));
  }

  /** A helper's namesake takes other parameters, or the answer calls it, or it is a trial main. */
  private boolean isAnotherVersion(String question, Candidate other) {
    String own = answers.get(question).get(0);
    String theirs = other.answers.get(question).get(0);
    return !question.equals("main")
        && Syntax.parameterTypes(own).equals(Syntax.parameterTypes(theirs))
        && Collections.disjoint(List.of(own.split("\\W+")), other.classes)
        && Collections.disjoint(List.of(theirs.split("\\W+")), classes);
  }

  /** How much of its path it shares with another. */
  private int nearness(Candidate other) {
    return Arrays.mismatch((path() + "/").toCharArray(), other.path().toCharArray());
  }

  String path() {
    return file.upload().path();
  }

  private boolean isJava() {
    return file.upload().isJava();
  }

  private boolean hasCodeCells() {
    return !isJava() && (answers.isEmpty() || file.sources().stream().anyMatch(Source::isCode));
  }

  private long number(Pattern pattern) {
    Matcher match = pattern.matcher(file.upload().name());
    return match.find() ? Long.parseLong(match.group(1)) : 0;
  }
}
