// Served as it is, to browsers that may read nothing else of ours: keep it to ES5.
(function () {
  var hasScripts = Array.prototype.at && Array.prototype.findLast && Object.hasOwn && window.HTMLDialogElement;
  if (hasScripts && CSS.supports('selector(:has(*))') && CSS.supports('height', '1dvh')) return;

  var messages = {
    en: 'This browser is too old for this site. Please update it (on an iPhone or iPad, to iOS 15.4 or later), or use another device.',
    'zh-HK':
      '此瀏覽器版本太舊，未能正常顯示本網站。請更新瀏覽器（iPhone 或 iPad 請更新至 iOS 15.4 或以上），或改用其他裝置。',
    'zh-CN':
      '此浏览器版本过旧，无法正常显示本网站。请更新浏览器（iPhone 或 iPad 请更新至 iOS 15.4 或以上），或改用其他设备。',
  };
  var notice = document.createElement('div');
  notice.setAttribute('role', 'alert');
  notice.style.cssText =
    'position:relative;z-index:2000;padding:8px 16px;background:#fcf2d9;color:#1c2826;font:16px/1.5 sans-serif';
  Object.keys(messages).forEach(function (language) {
    var line = notice.appendChild(document.createElement('p'));
    line.lang = language;
    line.style.margin = '8px 0';
    line.textContent = messages[language];
  });
  document.body.insertBefore(notice, document.body.firstChild);
})();
