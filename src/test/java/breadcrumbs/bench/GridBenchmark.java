package breadcrumbs.bench;

import breadcrumbs.grid.Baselines;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The library's fast paths, each beside its baseline. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgs = "-Xmx2g")
public class GridBenchmark {
  @Benchmark
  public BigInteger count7712() {
    return Forest.count(7712);
  }

  @Benchmark
  public BigInteger count7712Baseline() {
    return Baselines.count(7712);
  }

  @Benchmark
  @Fork(value = 1, jvmArgs = "-Xmx32m")
  public void region27(Blackhole sink) {
    visit(Forest.breadcrumbs(27), sink);
  }

  @Benchmark
  public void region27Baseline(Blackhole sink) {
    visit(Baselines.floodFill(27), sink);
  }

  @Benchmark
  public List<BigInteger> counts1000() {
    return Forest.counts(1000);
  }

  @Benchmark
  public BigInteger counts1000Baseline() {
    return Forest.count(1000);
  }

  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @Warmup(iterations = 0)
  @Measurement(iterations = 1)
  @Fork(value = 1, jvmArgs = "-Xmx512m")
  public BigInteger count50000() {
    return Forest.count(50_000);
  }

  private static void visit(Set<Point> points, Blackhole sink) {
    for (Point point : points) {
      sink.consume(point.x() + point.y());
    }
  }
}
