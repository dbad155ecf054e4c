package breadcrumbs.submission;

import breadcrumbs.source.AnswerClasses;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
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
 */
final class Candidate {
  private static final Pattern COPY = Pattern.compile("(?:\\(|-Copy|-)(\\d{1,9})\\)?\\.\\w+$");

  /** What Maven and Gradle compile. A backup among those files is not. */
  private static final Pattern BUILT = Pattern.compile("(?is).*/src/main/java/(?!.*\\.zip/).*");

  /** The best comes last. A file's date is not asked, since copying changes it. */
  static final Comparator<Candidate> PREFERENCE =
      Comparator.comparingInt((Candidate each) -> each.answers.size())
          .thenComparingLong(each -> each.methodsBesideStubs)
          .thenComparingLong(each -> Origin.of(each.path()).attempt())
          .thenComparing(Candidate::attachment)
          .thenComparingLong(Candidate::copyNumber)
          .thenComparing(each -> BUILT.matcher(each.path()).matches());

  private final CodeFile file;
  private final Set<String> defined = new HashSet<>();

  /** By question, the text of each method, class or written answer that is no stub. */
  private final Map<String, List<String>> answers = new HashMap<>();

  /** In the classes that are asked for, and still hold a stub. */
  private long methodsBesideStubs;

  /** Those at the top of a Java file. */
  private List<String> classes = List.of();

  private List<String> parents = List.of();
  private String inPackage = "";
  private boolean hasTests;

  /** Whether one of the classes is asked for, or is used by another file. */
  private boolean serves;

  /** The code need not compile. With no questions, none of it is parsed. */
  Candidate(CodeFile file, List<String> questions) {
    this.file = file;
    for (String question : questions) {
      boolean mayBeProse =
          isJava() || sources().stream().anyMatch(it -> !it.isCode() && it.hasId(question));
      String prose = mayBeProse ? Prose.in(sources(), question) : "";
      if (!prose.isEmpty()) {
        addAnswer(question, prose);
      }
    }
    for (Source source : file.sources()) {
      if (isJava() && !questions.isEmpty()) {
        Syntax syntax = Syntax.ofFile(source.text());
        classes = syntax.topClasses().stream().map(Syntax::declaredBy).toList();
        parents = Syntax.parentsIn(syntax.unit()).toList();
        hasTests = syntax.topClasses().stream().anyMatch(Syntax::hasTests);
        inPackage = String.valueOf(syntax.unit().getPackageName());
        addDefinitions(syntax, questions);
      } else if (source.isCode() && source.mentionsAny(questions)) {
        addDefinitions(Syntax.ofMembers(source.text()), questions);
      }
    }
  }

  private void addDefinitions(Syntax code, List<String> questions) {
    for (Tree tree : code.all(Tree.class)) {
      String name = Syntax.declaredBy(tree);
      boolean isADefinition =
          tree instanceof ClassTree
              || (tree instanceof MethodTree method && method.getBody() != null);
      if (isADefinition && questions.contains(name) && !Syntax.isATest(tree)) {
        defined.add(name);
        if (!AnswerClasses.hasAStub(tree)) {
          addAnswer(name, tree.toString());
        } else if (tree instanceof ClassTree type) {
          methodsBesideStubs +=
              type.getMembers().stream()
                  .filter(it -> it instanceof MethodTree && !AnswerClasses.hasAStub(it))
                  .count();
        }
      }
    }
  }

  private void addAnswer(String question, String text) {
    defined.add(question);
    answers.computeIfAbsent(question, first -> new ArrayList<>()).add(text);
  }

  /** The best first, and without tests that nobody asked for. */
  static List<Candidate> among(List<CodeFile> files, List<String> questions) {
    List<Candidate> all = files.stream().map(file -> new Candidate(file, questions)).toList();
    for (Candidate each : all) {
      each.serves =
          each.classes.stream()
              .anyMatch(
                  name -> questions.contains(name) || all.stream().anyMatch(it -> it.uses(name)));
    }
    boolean hasJavaAnswers = all.stream().anyMatch(it -> it.isJava() && !it.answers.isEmpty());
    Comparator<Candidate> order = PREFERENCE.thenComparingInt(each -> each.defined.size());
    // Of two helpers, the one beside the best answers belongs to them.
    Candidate best = all.stream().max(order).orElse(null);
    return all.stream()
        .filter(it -> !hasJavaAnswers || !it.onlyTests(all))
        .map(it -> hasJavaAnswers && !it.isJava() ? it.asProseIfThatIsAll(questions) : it)
        .sorted(
            order
                .thenComparingInt(each -> each.defined.isEmpty() ? each.nearness(best) : 0)
                .reversed())
        .toList();
  }

  static boolean answerAll(List<Upload> uploads, List<String> questions) throws IOException {
    return CodeFile.among(uploads, new ArrayList<>()).stream()
        .flatMap(file -> new Candidate(file, questions).answers.keySet().stream())
        .toList()
        .containsAll(questions);
  }

  /** A class of tests may have a helper that is named after the method that it tests. */
  private boolean onlyTests(List<Candidate> all) {
    return defined.isEmpty()
        ? isJava() && file.hasTheWord("junit")
        : hasTests
            && !isAskedFor()
            && all.stream()
                .anyMatch(
                    it ->
                        it.isJava()
                            && !it.hasTests
                            && !Collections.disjoint(it.answers.keySet(), defined));
  }

  private boolean uses(String anothersClass) {
    return isJava() && !classes.contains(anothersClass) && file.hasTheWord(anothersClass);
  }

  /** Someone who works in an IDE may write their prose in the notebook. */
  private Candidate asProseIfThatIsAll(List<String> questions) {
    Candidate prose = new Candidate(file.withoutCode(), questions);
    return !answers.isEmpty() && prose.answersAs(this) ? prose : this;
  }

  /** Whether this must give way to a file that is no worse. Files that work together do not. */
  boolean rivals(Candidate better) {
    if (hasCodeCells() || better.hasCodeCells()) {
      return true;
    }
    if (!Collections.disjoint(classes, better.classes)) {
      return !Collections.disjoint(defined, better.defined) || inPackage.equals(better.inPackage);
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

  /**
   * A helper's namesake takes other parameters, or the answer calls or overrides it, or it is a
   * trial main, or it is part of another answer.
   */
  private boolean isAnotherVersion(String question, Candidate other) {
    String own = answers.get(question).get(0);
    String theirs = other.answers.get(question).get(0);
    return !question.equals("main")
        && Collections.disjoint(parents, other.classes)
        && Collections.disjoint(other.parents, classes)
        && !isAskedFor()
        && !other.isAskedFor()
        && Syntax.parameterTypes(own).equals(Syntax.parameterTypes(theirs))
        && Collections.disjoint(List.of(own.split("\\W+")), other.classes)
        && Collections.disjoint(List.of(theirs.split("\\W+")), classes);
  }

  private boolean isAskedFor() {
    return !Collections.disjoint(classes, defined);
  }

  /** How much of its path it shares with another. */
  private int nearness(Candidate other) {
    return Arrays.mismatch((path() + "/").toCharArray(), other.path().toCharArray());
  }

  boolean definesAny() {
    return !defined.isEmpty();
  }

  boolean answersAs(Candidate other) {
    return answers.equals(other.answers);
  }

  List<Source> sources() {
    return file.sources();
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

  /** Canvas's name is on the file, or on the zip that holds it. */
  private BigInteger attachment() {
    return Origin.of(path()).attachment().max(Origin.of(file.upload().name()).attachment());
  }

  private long copyNumber() {
    Matcher match = COPY.matcher(file.upload().name());
    return match.find() ? Long.parseLong(match.group(1)) : 0;
  }
}
