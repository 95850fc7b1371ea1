const filters = document.getElementById("filters");
if (filters) {
  const findings = [...document.querySelectorAll("article")];
  const selects = [...filters.querySelectorAll("select")];

  const show = () => {
    for (const finding of findings) {
      finding.hidden = selects.some(({ name, value }) => value && finding.dataset[name] !== value);
    }
    const shown = findings.filter((finding) => !finding.hidden).length;
    filters.querySelector("output").value = `${shown} of ${findings.length} shown`;
  };

  // The filters are kept in the address, so that a filtered view can be linked to.
  const readAddress = () => {
    const chosen = new URLSearchParams(location.hash.slice(1));
    for (const select of selects) {
      select.value = chosen.get(select.name) ?? "";
      select.selectedIndex = Math.max(select.selectedIndex, 0);
    }
    show();
  };

  filters.addEventListener("change", () => {
    show();
    const chosen = selects.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    location.replace(`#${new URLSearchParams(chosen)}`);
  });
  addEventListener("hashchange", readAddress);
  filters.hidden = false;
  readAddress();
}
