import { texts } from '../i18n/texts.ts';

export const t = texts({
  title: ['Your Site', '學校網站', '学校网站'],
  lead: [
    'These reach the site, mail, invoices and this console.',
    '這些設定會用於網站、電郵、單據及管理台。',
    '这些设置会用于网站、邮件、单据和管理台。',
  ],
  pictureFailed: [
    'The picture was not saved. Choose a PNG, JPEG or WebP file that opens',
    '未能儲存圖片，請選擇可以開啟的 PNG、JPEG 或 WebP 檔案',
    '未能保存图片，请选择可以打开的 PNG、JPEG 或 WebP 文件',
  ],
  look: ['Look and contact', '外觀及聯絡', '外观和联系方式'],
  name: ['Brand Name', '學校名稱', '学校名称'],
  colour: ['Colour', '主色', '主色'],
  pickColour: ['Pick a colour', '選擇顏色', '选择颜色'],
  colourHint: ['A light one is darkened, to stay readable', '淺色會自動調深，以便閱讀', '浅色会自动调深，以便阅读'],
  whatsApp: ['WhatsApp Number', 'WhatsApp 號碼', 'WhatsApp 号码'],
  whatsAppHint: ['Gives the site a WhatsApp button', '網站會顯示 WhatsApp 按鈕', '网站会显示 WhatsApp 按钮'],
  upload: ['Upload', '上載', '上传'],
  replace: ['Replace', '更換', '更换'],
  words: ['Words', '文字', '文字'],
  wordsLead: [
    'A language left empty gets the other Chinese script, or else the built-in text.',
    '留空的語言會改用另一種中文字體，否則使用內置文字。',
    '留空的语言会改用另一种中文字体，否则使用内置文字。',
  ],
  homeTitle: ['Home Page Heading', '主頁標題', '首页标题'],
  homeText: ['Home Page Text', '主頁簡介', '首页简介'],
  address: ['Address', '地址', '地址'],
  saved: ['The site is updated', '網站已更新', '网站已更新'],
  openSite: ['Open the Site', '開啟網站', '打开网站'],
  preview: ['Preview', '預覽', '预览'],
  usualTitle: ['Built-in heading', '內置標題', '内置标题'],
  usualText: ['Built-in text', '內置簡介', '内置简介'],

  share: ['Share', '分享', '分享'],
  copyLink: ['Copy Link', '複製連結', '复制链接'],
  copied: ['The link is copied', '已複製連結', '已复制链接'],
  print: ['Print', '列印', '打印'],
  code: ['QR code for the class’s page', '班別頁面的二維碼', '班级页面的二维码'],
});

export const PICTURE_NAMES = texts({
  logo: ['Logo', '校徽', '校徽'],
  home: ['Home Page Picture', '主頁圖片', '首页图片'],
});

export const PICTURE_HINTS = texts({
  logo: ['A square one fits best. Saved at once', '正方形最合適，上載後即時儲存', '正方形最合适，上传后立即保存'],
  home: ['Also shown when a link is shared', '分享連結時亦會顯示', '分享链接时也会显示'],
});
