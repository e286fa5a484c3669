## In a browser

browser-no-assessment = Assessment is only in the phone app, because a browser may clear what it stores, and cannot keep results behind the screen lock.
browser-backup = A browser may clear what it stores, and a private window does when it closes. A backup keeps it safe, and opens in the phone app too.
browser-unsaved = This browser is not letting the site save, as in some private windows. You can play, but your progress will be lost when the tab closes.
browser-offer = If you have the app, this link opens there too.
browser-open-app = Open the app
browser-displaced-title = Open in another tab
browser-displaced = The game runs in one tab at a time, to keep your progress safe.
browser-use-here = Play here
browser-fault = The app has met a fault, and will start again. Nothing that was saved has been lost.

## The site’s own pages

site-description = The puzzle, its exact solver, and lessons on recursion. Free, with no ads, and it works offline.
site-cannot-start = The game could not start. Check the connection and reload. It needs a recent browser, with JavaScript switched on.
privacy-summary = We collect nothing from anyone, children included, so there is nothing to share or sell.
privacy-deleting = To delete everything, remove the app, or clear this site’s data in the browser. Files that you saved or shared are yours to delete.
