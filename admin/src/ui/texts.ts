import { texts } from '../i18n/texts.ts';

export const t = texts({
  pageTitle: (title: string) => [`${title} · Staff console`, `${title} · 職員管理台`, `${title} · 职员管理台`],
  select: ['Select...', '請選擇…', '请选择…'],
  previous: ['Previous', '上一頁', '上一页'],
  next: ['Next', '下一頁', '下一页'],
  pageOf: (page: number, pages: number) => [
    `Page ${page} of ${pages}`,
    `第 ${page} 頁，共 ${pages} 頁`,
    `第 ${page} 页，共 ${pages} 页`,
  ],
  clearFilters: ['Clear Filters', '清除篩選', '清除筛选'],
  adjustFilters: ['Try adjusting your filters', '請試試更改篩選條件', '请试试调整筛选条件'],
  notFound: ['This record was not found', '找不到這項記錄', '找不到这条记录'],
  notLoaded: ['Failed to load this page', '未能載入此頁', '无法加载此页'],

  auditTrail: ['Audit Trail', '操作記錄', '操作记录'],
  latestFirst: (zone: string) => [`Latest first, in ${zone}`, `由新至舊，以${zone}顯示`, `从新到旧，按${zone}显示`],
  auditFailed: ['Failed to load the audit trail', '未能載入操作記錄', '无法加载操作记录'],
  nothingRecorded: ['Nothing has been recorded yet.', '暫時未有記錄。', '暂无记录。'],
  by: (name: string) => [`by ${name}`, `由${name}操作`, `由${name}操作`],

  classSearch: ['Class type, tutor or day', '課程、導師或星期', '课程、导师或星期'],
  learnerSearch: ['Name, email or phone', '姓名、電郵或電話', '姓名、邮箱或电话'],
  searchFailed: ['The search failed. Please try again.', '搜尋失敗，請再試一次。', '搜索失败，请重试。'],
  nothingFound: ['Nothing found', '沒有結果', '没有结果'],
  tutorsFailed: ['Failed to load tutors', '未能載入導師', '无法加载导师'],
  classTypesFailed: ['Failed to load class types', '未能載入課程', '无法加载课程'],
  lessonLength: ['Lesson Length', '每堂時間', '每节时长'],
  fillRate: ['Fill rate', '入座率', '满班率'],
  markHours: (zone: string) => [
    `Click or drag to mark free half hours, in ${zone}`,
    `點選或拖曳以標示空閒的半小時（${zone}）`,
    `点击或拖动以标记空闲的半小时（${zone}）`,
  ],
  dayAt: (day: string, time: string) => [`${day} at ${time}`, day + time, day + time],
  call: ['Call', '致電', '致电'],

  noMail: ['No family will be emailed.', '不會發電郵給任何家庭。', '不会给任何家庭发邮件。'],
  mails: (whom: string) => [`This emails ${whom}.`, `將會發電郵給 ${whom}。`, `将给 ${whom}发邮件。`],
  unsaved: ['Unsaved changes', '尚未儲存', '尚未保存'],
  unsavedQuestion: [
    'You have unsaved changes. Are you sure you want to leave?',
    '你的修改尚未儲存，確定要離開嗎？',
    '你的修改尚未保存，确定要离开吗？',
  ],
  leave: ['Leave', '離開', '离开'],
  stay: ['Stay', '留在此頁', '留在此页'],

  fromDate: (first: string) => [`from ${first}`, `${first}起`, `${first}起`],
  untilDate: (last: string) => [`until ${last}`, `至${last}`, `至${last}`],
  dateRange: (first: string, last: string) => [`${first} to ${last}`, `${first}至${last}`, `${first}至${last}`],
});
