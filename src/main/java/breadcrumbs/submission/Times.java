package breadcrumbs.submission;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a time as platforms and teachers write it. 03/04/2026 is not read, as it may mean two days.
 */
public final class Times {
  private static final DateTimeFormatter DIGITS = DateTimeFormatter.ofPattern("uuuuMMddHHmmss");
  private static final Pattern DATE_AND_TIME =
      Pattern.compile(
          "(?i)(?:[a-z]+, )?(.*?\\d{4}(?:[-/]\\d\\d?[-/]\\d\\d?)?|\\d\\d?[-/.]\\w+[-/.]\\d\\d)"
              + "(?:[, T]+(\\d\\d?)[:_]?(\\d\\d)(?::\\d\\d)?\\h*([ap]m)?)?");
  private static final List<DateTimeFormatter> MONTH_FIRST = orders("M d uuuu", "M d uu");
  private static final List<DateTimeFormatter> OTHER_ORDERS =
      orders("uuuu M d", "d MMM uuuu", "d MMM uu", "MMM d uuuu", "d M uuuu", "d M uu");

  private Times() {}

  /**
   * From "2026-03-02 17:16", "Mar 2, 2026 516 PM", "Monday, 2 March 2026, 5:16 PM" or "3/13/26". A
   * date alone means its last minute.
   */
  public static Optional<LocalDateTime> parse(String text) {
    Matcher match = DATE_AND_TIME.matcher(text.strip());
    if (!match.matches()) {
      return Optional.empty();
    }
    List<LocalDate> days = days(match.group(1));
    int hour = match.group(2) == null ? 23 : Integer.parseInt(match.group(2));
    int minute = match.group(3) == null ? 59 : Integer.parseInt(match.group(3));
    if (match.group(4) != null) {
      hour = hour % 12 + (match.group(4).equalsIgnoreCase("pm") ? 12 : 0);
    }
    return days.size() == 1 && hour < 24 && minute < 60
        ? Optional.of(days.get(0).atTime(hour, minute))
        : Optional.empty();
  }

  /** Every day that a date may mean. With dots between its numbers, the month is never first. */
  private static List<LocalDate> days(String date) {
    String words = date.replaceAll("(\\p{Alpha}{3})\\p{Alpha}+", "$1").replaceAll("[-/., ]+", " ");
    return Stream.concat(
            OTHER_ORDERS.stream(), date.contains(".") ? Stream.empty() : MONTH_FIRST.stream())
        .flatMap(order -> day(words, order).stream())
        .distinct()
        .toList();
  }

  private static List<DateTimeFormatter> orders(String... patterns) {
    return Stream.of(patterns)
        .map(
            it ->
                new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(it)
                    .toFormatter(Locale.US)
                    .withResolverStyle(ResolverStyle.STRICT))
        .toList();
  }

  private static Optional<LocalDate> day(String words, DateTimeFormatter order) {
    try {
      return Optional.of(LocalDate.parse(words, order));
    } catch (DateTimeException notInEnglishOrNoSuchDay) {
      return Optional.empty();
    }
  }

  /** When the work was handed in, if its name says. */
  public static Optional<LocalDateTime> of(Origin origin) {
    return parse(
        ("" + origin.attempt()).replaceFirst("(....)(..)(..)(..)(..)..", "$1-$2-$3 $4:$5"));
  }

  static long asAttempt(String text) {
    return parse(text).map(time -> Long.parseLong(time.format(DIGITS))).orElse(0L);
  }
}
