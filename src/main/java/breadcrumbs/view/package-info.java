/** Maps and players. Every public type here is offered; those of the packages below are not. */
@OnlyShows
package breadcrumbs.view;

import breadcrumbs.source.OnlyShows;
