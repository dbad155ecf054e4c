package breadcrumbs.grade.sandbox;

import breadcrumbs.grid.Point;
import breadcrumbs.run.KernelMethods;
import breadcrumbs.run.limits.StepInstrumenter;
import breadcrumbs.tutor.repair.Switches;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.launcher.Launcher;
import org.objectweb.asm.Type;
import org.opentest4j.AssertionFailedError;

/** All that a child starts with: those of our classes that it leads to. None knows an answer. */
final class ChildClassPath {
  private static final Pattern ONE_OF_OURS = Pattern.compile("breadcrumbs/[\\w/$]+");

  private ChildClassPath() {}

  /**
   * With JUnit if asked, which is many times quicker than a child's asking for each class. Returns
   * the names of ours.
   */
  static Set<String> write(Path jar, boolean withJunit) throws IOException {
    Deque<String> waiting = new ArrayDeque<>();
    List.of(Child.class, ChildWarmUp.class, KernelMethods.class, Switches.class)
        .forEach(type -> waiting.add(Type.getInternalName(type)));
    Set<String> seen = new HashSet<>(waiting);
    try (JarOutputStream out =
        new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      out.setLevel(Deflater.NO_COMPRESSION);
      while (!waiting.isEmpty()) {
        String name = waiting.remove();
        byte[] bytes = classFile(name);
        out.putNextEntry(new JarEntry(name + ".class"));
        out.write(
            name.equals(Type.getInternalName(Point.class))
                ? StepInstrumenter.fitPoint(bytes)
                : bytes);
        ONE_OF_OURS
            .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
            .results()
            .map(mention -> mention.group())
            .filter(mention -> withJunit || !name.equals(Type.getInternalName(ChildWarmUp.class)))
            .filter(seen::add)
            .forEach(waiting::add);
      }
      if (withJunit) {
        copyJunit(out);
      }
    }
    return seen.stream().map(name -> name.replace('/', '.')).collect(Collectors.toSet());
  }

  /** From our own jar or, in a build, from JUnit's several. */
  private static void copyJunit(JarOutputStream out) throws IOException {
    List<String> sources =
        Stream.of(
                Test.class,
                ParameterizedTest.class,
                JupiterTestEngine.class,
                Launcher.class,
                TestEngine.class,
                ReflectionSupport.class,
                AssertionFailedError.class)
            .map(part -> part.getProtectionDomain().getCodeSource().getLocation().toString())
            .distinct()
            .toList();
    for (String source : sources) {
      try (JarFile jar = new JarFile(new File(URI.create(source)))) {
        for (JarEntry entry : Collections.list(jar.entries())) {
          if (entry.getName().matches("org/(junit|opentest4j)/.*\\.class")) {
            out.putNextEntry(new JarEntry(entry.getName()));
            jar.getInputStream(entry).transferTo(out);
          }
        }
      }
    }
  }

  /** No bytes if this JVM has no such class. */
  static byte[] classFile(String name) throws IOException {
    try (InputStream in =
        Child.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
      return in == null ? new byte[0] : in.readAllBytes();
    }
  }
}
