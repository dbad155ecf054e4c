package breadcrumbs.grade.sandbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Starts child JVMs inside bubblewrap, and sees that none is left behind. */
public final class Sandbox implements AutoCloseable {

  private static final List<String> JVM_FLAGS =
      List.of(
          "-ea",
          // Room for what the kernel can hold, and no more.
          "-Xmx768m",
          "-Xmn8m",
          "-Xms256m",
          "-XX:MaxMetaspaceSize=128m",
          "-XX:+UseSerialGC",
          // A search keeps what it finds, so copying it between survivor spaces is wasted work.
          "-XX:MaxTenuringThreshold=0",
          // A child that serves many students must not keep their garbage.
          "-XX:MarkSweepDeadRatio=0",
          // Saves a search a sixth of its time on Linux. Other systems have no such flag.
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UseTransparentHugePages",
          "-XX:-UsePerfData",
          "-XX:-OmitStackTraceInFastThrow",
          "-XX:+DisplayVMOutputToStderr",
          "-Xlog:disable",
          "-Djava.awt.headless=true");

  /** The benchmark sets -Xint here, to stand for a slow machine, and Gradescope a smaller heap. */
  private static final List<String> LAST_FLAGS =
      List.of(System.getProperty("breadcrumbs.child", "-XX:TieredStopAtLevel=1").split(" "));

  /**
   * Making the archive of classes pays only for a class of students, so it waits for this child.
   */
  private static final int ARCHIVE_AT = 3;

  private final TempFolder scratch = new TempFolder();
  private final Path classPath = scratch.folder().resolve("child.jar");
  private final Path data = scratch.folder().resolve("data");
  private final Path archive = scratch.folder().resolve("child.jsa");
  private final AtomicInteger started = new AtomicInteger();
  private final boolean runsTests;
  private volatile boolean hasArchive;
  private final Map<Process, Path> children = new ConcurrentHashMap<>();
  private final Queue<Process> spares = new ConcurrentLinkedQueue<>();
  private final SelfContained selfContained;
  private final Bubblewrap bubblewrap;
  private volatile boolean closed;

  /**
   * Each child finds its own copy of the files, by their relative paths.
   *
   * @param runsTests whether most children will need JUnit
   */
  public Sandbox(Bubblewrap bubblewrap, Map<String, byte[]> files, boolean runsTests)
      throws IOException {
    this.bubblewrap = bubblewrap;
    this.runsTests = runsTests;
    this.selfContained = new SelfContained(ChildClassPath.write(classPath, runsTests));
    Files.createDirectory(data);
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path path = data.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.write(path, file.getValue());
    }
  }

  SelfContained selfContained() {
    return selfContained;
  }

  /** Takes back a child that has run only self-contained code. */
  void keepSpare(Process child) {
    spares.add(child);
  }

  /** One of those, or null. */
  Process takeSpare() {
    return spares.poll();
  }

  Process start() throws IOException {
    if (started.incrementAndGet() == ARCHIVE_AT) {
      makeTheArchive();
    }
    return startAChild();
  }

  /**
   * Later children map its classes, ready parsed and verified. If it fails, they only start slower.
   */
  private void makeTheArchive() throws IOException {
    List<String> command =
        java("-XX:ArchiveClassesAtExit=" + archive, ChildWarmUp.class.getName(), "" + runsTests);
    Process warmUp =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    hasArchive = warmUp.onExit().join().exitValue() == 0 && Files.exists(archive);
  }

  private List<String> java(String... ending) throws IOException {
    List<String> command = new ArrayList<>(List.of(Bubblewrap.java(), "-cp", classPath.toString()));
    command.addAll(JVM_FLAGS);
    command.addAll(LAST_FLAGS);
    if (hasArchive) {
      command.add("-XX:SharedArchiveFile=" + archive);
    }
    command.addAll(List.of(ending));
    return command;
  }

  private synchronized Process startAChild() throws IOException {
    requireOpen();
    Path work = Files.createTempDirectory(scratch.folder(), "work");
    List<String> command = java("-Djava.io.tmpdir=" + work, Child.class.getName(), data.toString());
    ProcessBuilder builder =
        new ProcessBuilder(bubblewrap.around(command, work, List.of(classPath, archive, data)))
            .directory(work.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    // Windows starts no program without SystemRoot.
    builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
    // Each thread would otherwise keep memory of its own from the C library, for good.
    builder.environment().put("MALLOC_ARENA_MAX", "1");
    Process child = startOnALastingThread(builder);
    ProcessLimit.watch(child);
    children.put(child, work);
    return child;
  }

  /** Bubblewrap ends its child with the thread that started it, and not with the JVM. */
  private static Process startOnALastingThread(ProcessBuilder builder) {
    return CompletableFuture.supplyAsync(
            () -> {
              try {
                return builder.start();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            },
            ChildRunner.BACKGROUND)
        .join();
  }

  /** A child that was ended with the run says nothing about the student. */
  void requireOpen() {
    if (closed) {
      throw new CancellationException("The run was stopped.");
    }
  }

  void end(Process child) {
    List<ProcessHandle> descendants = child.descendants().toList();
    child.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    child.onExit().join();
    Path work = children.remove(child);
    if (work != null) {
      TempFolder.delete(work.toFile());
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    List.copyOf(children.keySet()).forEach(this::end);
    scratch.close();
  }
}
