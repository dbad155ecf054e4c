package breadcrumbs.grade;

import breadcrumbs.check.Brake;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, kept warm in this JVM. It runs none of the code. For one thread. */
final class Javac implements AutoCloseable {
  /**
   * One run of the compiler.
   *
   * @param classes each with the brake fitted; empty after an error
   * @param types of the variables declared, by the position of the declaration's end
   */
  record Output(
      Map<String, byte[]> classes,
      List<Diagnostic<? extends JavaFileObject>> errors,
      Map<Long, String> types) {}

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final JavaFileManager files;

  Javac(Path classPath) throws IOException {
    StandardJavaFileManager standard =
        compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    standard.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(classPath));
    files = new RememberedListings(standard);
  }

  Output compile(String code) throws IOException {
    JavaFileObject source =
        new SimpleJavaFileObject(
            URI.create("memory:///" + Child.ENTRY + ".java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return code;
          }
        };
    Map<String, byte[]> classes = new HashMap<>();
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    List<String> options = List.of("-proc:none", "-g", "-nowarn");
    var task =
        (JavacTask)
            compiler.getTask(
                Writer.nullWriter(), into(classes), diagnostics, options, null, List.of(source));
    task.setLocale(Locale.ROOT);
    CompilationUnitTree tree = task.parse().iterator().next();
    Map<Long, String> types = Map.of();
    if (errors(diagnostics).isEmpty()) {
      task.analyze();
      types = variableTypes(Trees.instance(task), tree);
    }
    if (errors(diagnostics).isEmpty()) {
      task.generate();
    }
    return new Output(classes, errors(diagnostics), types);
  }

  private static List<Diagnostic<? extends JavaFileObject>> errors(
      DiagnosticCollector<JavaFileObject> all) {
    return all.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }

  private static Map<Long, String> variableTypes(Trees trees, CompilationUnitTree tree) {
    Map<Long, String> types = new HashMap<>();
    new TreePathScanner<Void, Void>() {
      @Override
      public Void visitVariable(VariableTree variable, Void unused) {
        if (variable.getInitializer() != null) {
          types.put(
              trees.getSourcePositions().getEndPosition(tree, variable.getInitializer()),
              String.valueOf(trees.getTypeMirror(getCurrentPath())));
        }
        return super.visitVariable(variable, null);
      }
    }.scan(tree, null);
    return types;
  }

  private JavaFileManager into(Map<String, byte[]> classes) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name, Brake.fit(toByteArray()));
              }
            };
          }
        };
      }
    };
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
