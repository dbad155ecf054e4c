"""Makes the Breadcrumbs masters work in nbgrader. Put it in the course folder."""

c = get_config()  # noqa: F821 - nbgrader provides it

# nbgrader's own Java stub does not compile.
c.ClearSolutions.code_stub = {
    "java": 'throw new UnsupportedOperationException("Not started");'
}

# Printing to System.err is not a failure.
c.IgnorePattern.enabled = True
c.IgnorePattern.pattern = r"(?s).*"

# A check ends itself within 10 s; this is for a student's own endless cell.
c.Execute.timeout = 30
c.Execute.kernel_name = "breadcrumbs"
# Otherwise a check cell tagged skip-execution would earn full marks.
c.Execute.skip_cells_with_tag = "no cell has this tag, since tags hold no commas"

# Feedback shows the hidden tests unless they are taken out.
c.GenerateFeedback.preprocessors = [
    "nbgrader.preprocessors.GetGrades",
    "nbgrader.preprocessors.ClearHiddenTests",
    "nbconvert.preprocessors.CSSHTMLHeaderPreprocessor",
]
