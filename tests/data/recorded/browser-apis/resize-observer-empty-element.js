// Whether elements with no size get a first notification.
for (const [name, style, attach] of [['hidden', 'display:none', true], ['detached', '', false], ['flat', 'width:0;height:0', true], ['block', '', true]]) {
  const box = document.createElement('div');
  box.style.cssText = style;
  if (attach) document.body.append(box);
  new ResizeObserver(([entry]) => console.log(name, entry.contentRect.height)).observe(box);
}
