import type { mine as english } from '../en/mine.ts';

export const mine: typeof english = {
  mine: {
    title: '我的課程',
    noneTitle: '還未有課程',
    noneText: '你的課堂、入班邀請和候補位置會在這裏顯示。',
    offers: '入班邀請',
    seats: '已報讀的班別',
    waitlists: '候補名單',
    requests: '開班登記',
    history: '過往的班別和邀請',
    ended: { left: '已退出', declined: '已婉拒邀請', expired: '邀請已過期', cancelled: '已取消' },

    answerBy: '回覆期限',
    accept: '接受',
    accepted: '你已取得學位。',
    decline: '婉拒',
    declineQuestion: '要婉拒這個邀請嗎？學位會讓給其他人。',
    declined: '你已婉拒邀請。',
    pending: '有足夠學員接受邀請後便會開課，屆時我們會以電郵通知你第一堂的日期。',

    nextLesson: '下一堂',
    meetingLink: '開啟上課連結',
    comingLessons: '往後的課堂',
    showAll: (count) => `顯示全部 ${count} 個日期`,
    showFewer: '收起',
    movedFrom: (when) => `已改期，原定${when}`,
    makeUp: '補堂',
    taughtBy: (tutor) => `由${tutor}代課`,

    since: (date) => `於${date}提交。`,
    request: {
      waiting: { label: '正在尋找同學', text: '可以開班時，我們會以電郵通知你。' },
      proposed: { label: '已找到班別', text: '學校正在審核，批准後會以電郵邀請你。' },
      paused: { label: '已暫停', text: '兩次邀請均未獲回覆，因此我們已暫停尋找。' },
    },
    resume: '繼續尋找',
    withdraw: '撤回',
    withdrawQuestion: '要撤回這項登記嗎？我們會停止尋找班別；再次登記須重新輪候。',
    withdrawn: '你的登記已撤回。',
  },
  hints: {
    title: '更快開始上課',
    extra_time: {
      text: (others) => (others ? `加入這個時段，即可與另外 ${others} 位學員開班。` : '加入這個時段即可開班。'),
      action: '加入這個時段',
      done: '已加入時段。班別獲批後，我們會以電郵通知你。',
    },
    existing_class: {
      text: (spotsLeft) => `這個時間已有適合你程度的班別，${spotsLeft}。`,
      action: '報讀這一班',
      done: '你已取得學位。',
    },
    other_level: {
      text: (others, level) => `學校邀請你與另外 ${others} 位學員一起修讀${level}。`,
      action: '轉讀這個程度',
      done: '已更改程度。班別獲批後，我們會以電郵通知你。',
    },
  },
  feed: {
    title: '訂閱日曆',
    lead: '在你自己的日曆查看全家的課堂，改期和取消都會自動更新。',
    create: '建立私人連結',
    link: '你的私人連結',
    warning: '任何持有此連結的人都可以看到你的課堂。',
    subscribe: '訂閱',
    copy: '複製連結',
    revoke: '停用連結',
    revokeQuestion: '使用此連結的日曆將停止更新。你可以隨時建立新連結。',
    loadFailed: '未能載入日曆連結，請再試一次。',
  },
};
