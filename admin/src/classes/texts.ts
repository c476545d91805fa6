import { texts } from '../i18n/texts.ts';

export const t = texts({
  backToDashboard: ['Back to Dashboard', '返回班別總覽', '返回班级总览'],
  errorLoading: ['Error Loading Class', '未能載入班別', '无法加载班级'],
  notFound: ['Class not found', '找不到這個班別', '找不到这个班级'],

  edit: ['Edit Class', '修改班別', '修改班级'],
  cancel: ['Cancel Class', '取消班別', '取消班级'],
  keep: ['Keep Class', '保留班別', '保留班级'],
  reason: ['Reason', '原因', '原因'],
  cancelWarning: (weekly: string) => [
    `Every seat, offer and waitlist place in ${weekly} ends for good. Reactivating the class later reopens it empty.`,
    `${weekly}的所有學位、邀請及候補都會永久終止。日後重開的話，班上不會有任何學員。`,
    `${weekly}的所有名额、邀请及候补都将永久终止。以后重开时，班里不会有任何学员。`,
  ],
  cancelFailed: ['Failed to cancel class. Please try again.', '未能取消班別，請再試一次。', '无法取消班级，请重试。'],
  wasCancelled: ['Class cancelled successfully', '已取消班別', '已取消班级'],
  reactivateTitle: ['Reactivate Class', '重開班別', '重开班级'],
  reactivate: ['Reactivate', '重開', '重开'],
  reopensEmpty: (weekly: string) => [
    `${weekly} reopens for joining, with nobody in it.`,
    `${weekly}會重新接受報名，班上沒有任何學員。`,
    `${weekly}将重新接受报名，班里没有任何学员。`,
  ],
  wasReactivated: ['Class reactivated successfully', '已重開班別', '已重开班级'],
  delete: ['Delete Class', '刪除班別', '删除班级'],
  deleteWarning: (weekly: string) => [
    `Nobody ever joined ${weekly}. Deleting it cannot be undone.`,
    `${weekly}從未有人報名。刪除後不能復原。`,
    `${weekly}从未有人报名。删除后无法恢复。`,
  ],
  withPastLessons: ['Also delete its past lessons', '一併刪除已上的課堂', '同时删除已上的课'],
  withPastLessonsHint: [
    "They then no longer count in a tutor's hours. Cancelling the class keeps them.",
    '這些課堂將不再計入導師時數。取消班別則會保留它們。',
    '这些课将不再计入导师课时。取消班级则会保留它们。',
  ],
  wasDeleted: ['Class deleted successfully', '已刪除班別', '已删除班级'],
});

export const CANCEL_REASON_NAMES: Record<string, string> = texts({
  'Insufficient enrollment': ['Insufficient enrollment', '報名人數不足', '报名人数不足'],
  'Instructor unavailable': ['Instructor unavailable', '導師未能任教', '导师无法任教'],
  'Scheduling conflict': ['Scheduling conflict', '時間有衝突', '时间有冲突'],
  'Technical issues': ['Technical issues', '技術問題', '技术问题'],
  Other: ['Other', '其他', '其他'],
});

/** A class's facts, on its page and in the preview of a new one. */
export const FACTS = texts({
  type: ['Type', '課程', '课程'],
  schedule: ['Schedule', '上課時間', '上课时间'],
  capacity: ['Capacity', '人數上限', '人数上限'],
  category: ['Category', '類別', '类别'],
  length: ['Length', '每堂時間', '每节时长'],
  from: ['From', '開始日期', '开始日期'],
  until: ['Until', '結束日期', '结束日期'],
  link: ['Link', '上課連結', '上课链接'],
  visibility: ['Visibility', '誰可看到', '谁能看到'],
  before: ['Term before', '上學期', '上学期'],
  after: ['Next term', '下學期', '下学期'],
  page: ['Link to join', '報名連結', '报名链接'],
  price: ['Price', '學費', '学费'],
  fee: ['Fee', '學費備註', '学费备注'],
  created: ['Created', '建立日期', '创建日期'],
});
