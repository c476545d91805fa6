import type { mine as english } from '../en/mine.ts';

export const mine: typeof english = {
  mine: {
    title: '我的课程',
    noneTitle: '还没有课程',
    noneText: '你的课程、入班邀请和候补位置会在这里显示。',
    offers: '入班邀请',
    seats: '已报名的班级',
    waitlists: '候补名单',
    requests: '开班登记',
    history: '过往的班级和邀请',
    ended: { left: '已退出', declined: '已婉拒邀请', expired: '邀请已过期', cancelled: '已取消' },

    answerBy: '回复期限',
    accept: '接受',
    accepted: '你已取得名额。',
    decline: '婉拒',
    declineQuestion: '要婉拒这个邀请吗？名额会让给其他人。',
    declined: '你已婉拒邀请。',
    pending: '有足够学员接受邀请后便会开课，届时我们会以邮件通知你第一节课的日期。',

    nextLesson: '下一节课',
    meetingLink: '打开上课链接',
    comingLessons: '之后的课程',
    showAll: (count) => `显示全部 ${count} 个日期`,
    showFewer: '收起',
    movedFrom: (when) => `已改期，原定${when}`,
    makeUp: '补课',
    taughtBy: (tutor) => `由${tutor}代课`,

    since: (date) => `于${date}提交。`,
    request: {
      waiting: { label: '正在寻找同学', text: '可以开班时，我们会以邮件通知你。' },
      proposed: { label: '已找到班级', text: '学校正在审核，批准后会以邮件邀请你。' },
      paused: { label: '已暂停', text: '两次邀请均未获回复，因此我们已暂停寻找。' },
    },
    resume: '继续寻找',
    withdraw: '撤回',
    withdrawQuestion: '要撤回这项登记吗？我们会停止寻找班级；再次登记须重新排队。',
    withdrawn: '你的登记已撤回。',
  },
  hints: {
    title: '更快开始上课',
    extra_time: {
      text: (others) => (others ? `加入这个时段，即可与另外 ${others} 位学员开班。` : '加入这个时段即可开班。'),
      action: '加入这个时段',
      done: '已加入时段。班级获批后，我们会以邮件通知你。',
    },
    existing_class: {
      text: (spotsLeft) => `这个时间已有适合你水平的班级，${spotsLeft}。`,
      action: '报名这个班',
      done: '你已取得名额。',
    },
    other_level: {
      text: (others, level) => `学校邀请你与另外 ${others} 位学员一起学习${level}。`,
      action: '转到这个水平',
      done: '已更改水平。班级获批后，我们会以邮件通知你。',
    },
  },
  feed: {
    title: '订阅日历',
    lead: '在你自己的日历查看全家的课程，改期和取消都会自动更新。',
    create: '创建私人链接',
    link: '你的私人链接',
    warning: '任何持有此链接的人都可以看到你的课程。',
    subscribe: '订阅',
    copy: '复制链接',
    revoke: '停用链接',
    revokeQuestion: '使用此链接的日历将停止更新。你可以随时创建新链接。',
    loadFailed: '未能加载日历链接，请再试一次。',
  },
};
