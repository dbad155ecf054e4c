/** Internal: writes the outputs: feedback, the summary, written answers and grades.csv. */
package breadcrumbs.report.pages;
