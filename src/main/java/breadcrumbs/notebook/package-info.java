/** What cells call. Every public type here is offered; those of the packages below are not. */
@OnlyShows
package breadcrumbs.notebook;

import breadcrumbs.source.OnlyShows;
