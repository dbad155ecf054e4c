package breadcrumbs.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Assumptions;

/** Runs real programs for the tests and benchmarks. */
public final class Shell {
  public static final Path HOME = Path.of("").toAbsolutePath();
  public static final Path LAUNCHER = HOME.resolve("breadcrumbs");
  public static final Path CONDA = HOME.resolve(".conda");
  public static final Path PYTHON = CONDA.resolve("bin/python");
  public static final Path JAR = HOME.resolve("target/breadcrumbs.jar");
  public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

  /** Standard output and standard error are together. */
  public record Result(int exitCode, String output) {
    public String succeeded() {
      assertThat(exitCode).as(output).isZero();
      return output;
    }
  }

  private Shell() {}

  public static ProcessBuilder command(Path folder, Object... words) {
    return new ProcessBuilder(Arrays.stream(words).map(String::valueOf).toList())
        .directory(folder.toFile())
        .redirectErrorStream(true);
  }

  public static Result run(Path folder, Object... words) throws Exception {
    return run(command(folder, words));
  }

  public static Result run(ProcessBuilder command) throws Exception {
    Path log = Files.createTempFile("breadcrumbs-test", ".log");
    Process process = command.redirectOutput(log.toFile()).start();
    try {
      assertThat(process.waitFor(30, TimeUnit.MINUTES)).as("%s ends", command.command()).isTrue();
      return new Result(process.exitValue(), Files.readString(log));
    } finally {
      stop(process);
      Files.delete(log);
    }
  }

  public static void stop(Process process) throws InterruptedException {
    var descendants = process.descendants().toList();
    process.destroy();
    if (!process.waitFor(20, TimeUnit.SECONDS)) {
      process.destroyForcibly();
    }
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  /** Finds a program. Without it the test is skipped aloud, except in CI, where it fails. */
  public static Path require(String... names) {
    Optional<Path> found =
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .flatMap(folder -> Arrays.stream(names).map(name -> Path.of(folder, name)))
            .filter(Files::isExecutable)
            .findFirst();
    assume(found.isPresent(), names[0] + " is not on the PATH");
    return found.get();
  }

  public static void assume(boolean holds, String otherwise) {
    if (!holds) {
      assertThat(System.getenv("CI")).as("%s, and CI skips nothing", otherwise).isNull();
      System.err.println("SKIPPED: " + otherwise);
      Assumptions.abort(otherwise);
    }
  }

  public static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Waits up to two minutes for something to become true. */
  public static void await(String what, Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      assertThat(tries).as("waiting for %s", what).isLessThan(2400);
      Thread.sleep(50);
    }
  }
}
