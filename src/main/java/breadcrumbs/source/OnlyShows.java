package breadcrumbs.source;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * On a package that a learner's code calls to be shown something. Where nobody is looking, its
 * classes and those below it may be replaced by ones that do nothing.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PACKAGE)
public @interface OnlyShows {}
