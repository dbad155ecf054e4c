package breadcrumbs.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import jdk.jshell.JShell;

/** The JDK's compiler, from text in memory to classes in memory. It runs no code. */
public final class Javac {
  /** Joining strings the old way spares each new JVM the making of method handles. */
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-g",
          "-nowarn",
          "-Xmaxerrs",
          "5000",
          "-XDstringConcat=inline",
          "-XDshould-stop.ifError=FLOW");

  /** An error at a position of one of the files. */
  public record Complaint(String file, int position, JavacMessage message) {}

  /** The classes are missing if there is a complaint. */
  public record Output(Map<String, byte[]> classes, List<Complaint> complaints) {}

  /** A file's trees, and what javac knows of their types. */
  public record Analysis(
      CompilationUnitTree unit,
      Trees trees,
      Types types,
      Elements elements,
      List<Complaint> complaints) {}

  private Javac() {}

  /** Whether this Java is a JDK. */
  public static boolean isPresent() {
    return ModuleLayer.boot().findModule("jdk.compiler").isPresent();
  }

  /** A JShell that compiles with the same options and the same classes. */
  public static JShell.Builder shell() {
    return JShell.builder()
        .fileManager(unused -> ClassPath.shared())
        .compilerOptions(OPTIONS.toArray(String[]::new));
  }

  /** Compiles files, given by their names without .java. */
  public static Output compile(Map<String, String> files) {
    Map<String, byte[]> classes = new HashMap<>();
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    finish(task(files, diagnostics, classes)::generate, diagnostics);
    List<Complaint> complaints = complaints(diagnostics);
    return new Output(complaints.isEmpty() ? classes : Map.of(), complaints);
  }

  /** Works out the types in one file, as far as its errors allow. */
  public static Analysis analyze(String name, String code) {
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    JavacTask task = task(Map.of(name, code), diagnostics, new HashMap<>());
    return uninterrupted(
        () -> {
          CompilationUnitTree unit = task.parse().iterator().next();
          finish(task::analyze, diagnostics);
          return new Analysis(
              unit,
              Trees.instance(task),
              task.getTypes(),
              task.getElements(),
              complaints(diagnostics));
        });
  }

  /** javac can crash on code that it has found wrong. As in its own main, the errors then stand. */
  private static void finish(Callable<?> stage, DiagnosticCollector<JavaFileObject> diagnostics) {
    try {
      stage.call();
    } catch (Exception crash) {
      if (complaints(diagnostics).isEmpty()) {
        throw new IllegalStateException(crash);
      }
    }
  }

  static List<Complaint> complaints(DiagnosticCollector<JavaFileObject> diagnostics) {
    return diagnostics.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .map(
            each ->
                new Complaint(
                    each.getSource() == null ? "" : each.getSource().getName(),
                    (int) each.getPosition(),
                    JavacMessage.of(each.getCode(), each::getMessage)))
        .toList();
  }

  /** Stop must not reach javac: an interrupt while it reads a jar closes that jar for good. */
  public static <T> T uninterrupted(Callable<T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    Thread thread =
        new Thread(
            () -> {
              try {
                result.complete(work.call());
              } catch (Exception | Error e) {
                result.completeExceptionally(e);
              }
            },
            "javac");
    thread.setDaemon(true);
    thread.start();
    return result.join();
  }

  /** A run of the compiler that has not begun. Any classes that it makes go into the map. */
  static JavacTask task(
      Map<String, String> files,
      DiagnosticListener<JavaFileObject> diagnostics,
      Map<String, byte[]> classes) {
    List<JavaFileObject> sources =
        files.entrySet().stream().map(file -> source(file.getKey(), file.getValue())).toList();
    return (JavacTask)
        ToolProvider.getSystemJavaCompiler()
            .getTask(Writer.nullWriter(), into(classes), diagnostics, OPTIONS, null, sources);
  }

  private static JavaFileObject source(String name, String code) {
    URI address = URI.create("memory:///" + Integer.toHexString(name.hashCode()) + ".java");
    return new SimpleJavaFileObject(address, JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return code;
      }

      @Override
      public String getName() {
        return name;
      }

      /** Platforms rename files, so a public class may be in a file of any name. */
      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }

  private static JavaFileManager into(Map<String, byte[]> classes) {
    return new ForwardingJavaFileManager<JavaFileManager>(ClassPath.shared()) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name, toByteArray());
              }
            };
          }
        };
      }
    };
  }
}
