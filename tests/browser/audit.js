// What is wrong with the screen as it is laid out now. Evaluated in the page.
() => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) {
    faults.push(`the page is ${root.scrollWidth} px wide, on a screen of ${root.clientWidth}`);
  }
  const controls = "a[href], button, input, select, summary, textarea, [role=button], [role=tab]";
  for (const control of document.querySelectorAll(controls)) {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest("[inert]")) continue;
    // Layout sizes, which a transform in mid-animation does not change. A label takes its field's taps.
    const target = control.closest("label") ?? control;
    const width = target.offsetWidth ?? target.getBoundingClientRect().width;
    const height = target.offsetHeight ?? target.getBoundingClientRect().height;
    if (Math.min(width, height) < 44) {
      faults.push(`a target of ${width}×${height} px: ${control.outerHTML.slice(0, 160)}`);
    }
  }
  return faults;
};
