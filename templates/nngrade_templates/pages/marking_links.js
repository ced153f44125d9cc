// When nngrade review serves this page, its links go to that server, whichever port it has.
if (location.pathname.startsWith("/results/") && location.protocol === "http:") {
  for (const link of document.querySelectorAll("a.marking")) link.host = location.host;
}
