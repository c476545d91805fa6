import { texts } from '../i18n/texts.ts';

export const t = texts({
  label: ['Quick find', '快速尋找', '快速查找'],
  placeholder: ['Find a learner, phone, class or tutor', '尋找學員、電話、班別或導師', '查找学员、电话、班级或导师'],
  prompt: ['Type a name, or part of a phone number', '請輸入姓名或部分電話號碼', '请输入姓名或部分电话号码'],
  nothingFound: ['Nothing found', '沒有結果', '没有结果'],
  failed: ['The search failed. Please try again.', '搜尋失敗，請再試一次。', '搜索失败，请重试。'],
  students: ['Students and families', '學員及家庭', '学员及家庭'],
  classes: ['Classes', '班別', '班级'],
  tutors: ['Tutors', '導師', '导师'],
  childOf: (parent: string) => [`Parent: ${parent}`, `家長：${parent}`, `家长：${parent}`],
  inactive: ['No longer teaching', '已停止任教', '已停止任教'],
  seeAll: (total: number) => [`See all ${total}`, `查看全部 ${total} 項`, `查看全部 ${total} 项`],
});
