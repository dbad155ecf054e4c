package breadcrumbs.submission;

import breadcrumbs.ipynb.NotebookFile;
import breadcrumbs.source.Token;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A notebook or a Java file, read.
 *
 * @param title what a notebook's metadata calls it, as each lesson's does; otherwise ""
 */
record CodeFile(Upload upload, String title, List<Source> sources) {
  private static final int MAX_FILES = 100;
  private static final int MAX_SNIPPETS = 1000;
  private static final int MAX_CODE = 200_000;

  /** Those that can be read, in the order of their paths. The others are added to the doubts. */
  static List<CodeFile> among(List<Upload> uploads, List<String> doubts) throws IOException {
    List<Upload> files = new ArrayList<>(uploads);
    for (Upload zip : uploads.stream().filter(Upload::isZip).toList()) {
      try {
        files.addAll(InnerZip.files(zip));
      } catch (IOException e) {
        doubts.add(zip.name() + " cannot be read: " + e.getMessage());
      }
    }
    files.removeIf(upload -> !upload.isNotebook() && !upload.isJava());
    if (files.size() > MAX_FILES) {
      throw new IOException(
          "there are over 100 code files. The one that counts must be handed in alone");
    }
    files.sort(Comparator.comparing(Upload::path));
    List<CodeFile> readable = new ArrayList<>();
    for (Upload upload : files) {
      try {
        readable.add((upload.isNotebook() ? notebook(upload) : java(upload)).withinTheLimit());
      } catch (IOException e) {
        doubts.add(upload.name() + " cannot be read: " + e.getMessage());
      }
    }
    return readable;
  }

  /** False only if the files can be read, and are plainly lessons or helpers. */
  static boolean mayBeTheAssignment(List<Upload> uploads, ExpectedWork expected) {
    List<String> unread = new ArrayList<>();
    try {
      return among(uploads, unread).stream()
              .anyMatch(file -> !file.isOtherThan(expected) && file.mentions(expected))
          || !unread.isEmpty();
    } catch (IOException | RuntimeException | StackOverflowError unreadable) {
      // Marking it will report the reason.
      return true;
    }
  }

  /** Whether it bears another title, and has none of the assignment's cells. */
  boolean isOtherThan(ExpectedWork expected) {
    return !title.isEmpty()
        && !title.contains(expected.title())
        && sources.stream()
            .map(cell -> cell.gradeId().replaceFirst("^check_([^-]+).*", "$1"))
            .noneMatch(expected.questions()::contains);
  }

  /** One class among several may only use what another defines. */
  private boolean mentions(ExpectedWork expected) {
    List<String> questions = expected.questions();
    return sources.stream().anyMatch(it -> it.mentionsAny(questions))
        && (!upload.isJava() || new Candidate(this, questions).definesAny());
  }

  boolean hasTheWord(String word) {
    return sources.stream()
        .filter(source -> source.text().contains(word))
        .anyMatch(source -> Token.of(source.text()).stream().anyMatch(token -> token.is(word)));
  }

  CodeFile withoutCode() {
    return new CodeFile(upload, title, sources.stream().filter(it -> !it.isCode()).toList());
  }

  private static CodeFile java(Upload upload) throws IOException {
    String text = upload.text();
    if (text.isBlank() || text.indexOf('\0') >= 0) {
      throw new IOException(
          (text.isBlank() ? "it is empty" : "it is not a text file")
              + ". It must be handed in again");
    }
    if (text.startsWith("{\\rtf")) {
      throw new IOException(
          "it was saved by a word processor. It must be saved as plain text and handed in again");
    }
    return new CodeFile(
        upload, "", List.of(new Source(upload.name(), Source.Kind.JAVA_FILE, "", tidy(text))));
  }

  private static CodeFile notebook(Upload upload) throws IOException {
    Reader text = upload.reader();
    NotebookFile notebook;
    try {
      notebook = NotebookFile.readWithoutOutputs(text);
    } catch (IOException e) {
      throw new IOException("it is cut short, or is not a notebook. It must be handed in again", e);
    }
    List<Source> cells = new ArrayList<>();
    for (JsonNode cell : notebook.cells()) {
      cells.add(
          new Source(
              "cell " + (cells.size() + 1),
              NotebookFile.isCode(cell) ? Source.Kind.CODE_CELL : Source.Kind.TEXT_CELL,
              cell.at("/metadata/nbgrader/grade_id").asText(""),
              tidy(NotebookFile.source(cell))));
    }
    return new CodeFile(upload, notebook.json().at("/metadata/title").asText(""), cells);
  }

  private CodeFile withinTheLimit() throws IOException {
    if (sources.stream().filter(Source::isCode).mapToInt(each -> each.text().length()).sum()
        > MAX_CODE) {
      throw new IOException(
          "it has over 200,000 characters of code. The answers alone must be handed in");
    }
    // JShell's time grows with the square of their number.
    if (sources.stream().filter(Source::isCode).mapToInt(CodeFile::snippets).sum() > MAX_SNIPPETS) {
      throw new IOException(
          "it has over 1,000 declarations and statements outside methods and classes. The answers alone must be handed in");
    }
    return this;
  }

  private static int snippets(Source source) {
    int count = 0;
    int depth = 0;
    boolean isOpen = false;
    for (Token token : Token.of(source.text())) {
      count += isOpen || token.is(";") ? 0 : 1;
      depth = Math.max(0, depth + (token.is("{", "(") ? 1 : token.is("}", ")") ? -1 : 0));
      isOpen = depth > 0 || !token.is(";", "}");
    }
    return count;
  }

  private static String tidy(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n').replaceFirst("^\uFEFF", "");
  }
}
