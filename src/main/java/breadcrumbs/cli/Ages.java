package breadcrumbs.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an age, and says what is wanted in place of Java's "is not an int". */
final class Ages implements ITypeConverter<Integer> {
  @Override
  public Integer convert(String text) {
    if (!text.matches("\\d{1,9}")) {
      throw new TypeConversionException(
          "'" + text + "' is not an age. Give a whole number from 0 up to the command's limit");
    }
    return Integer.valueOf(text);
  }
}
