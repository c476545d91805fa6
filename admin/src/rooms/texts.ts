import { texts } from '../i18n/texts.ts';

export const t = texts({
  title: ['Rooms', '課室', '教室'],
  lead: [
    'A room holds one lesson at a time. A class without a room is online.',
    '每個課室同一時間只上一堂。沒有課室的班別即網上課。',
    '每个教室同一时间只上一节课。没有教室的班级即线上课。',
  ],
  add: ['Add Room', '新增課室', '添加教室'],
  loadFailed: ['Failed to load rooms', '未能載入課室', '无法加载教室'],
  none: ['No rooms: every class is online', '未有課室：所有班別都是網上課', '暂无教室：所有班级都是线上课'],
  name: ['Room Name', '課室名稱', '教室名称'],
  address: ['Address', '地址', '地址'],
  addressHint: ['Families see it wherever they see a lesson', '家庭查看課堂時會看到', '家庭查看课次时会看到'],
  capacity: ['Capacity', '可容納人數', '可容纳人数'],
  capacityHint: [
    'A class with more seats is allowed, with a warning',
    '學位較多的班別仍可使用，但會有提示',
    '名额较多的班级仍可使用，但会有提示',
  ],
  holds: (count: number) => [`Holds ${count}`, `可容納 ${count} 人`, `可容纳 ${count} 人`],
  editTitle: (name: string) => [`Edit ${name}`, `修改${name}`, `修改${name}`],
  saved: ['Room saved', '已儲存課室', '已保存教室'],
  archived: ['Archived', '已封存', '已归档'],
  archive: ['Archive', '封存', '归档'],
  activate: ['Activate', '啟用', '启用'],
  deleteQuestion: (name: string) => [`Delete ${name}?`, `要刪除${name}嗎？`, `要删除${name}吗？`],
  deleteWarning: [
    'Only a room that was never used can be deleted. Archiving keeps its lessons, and gives it no new class.',
    '只可刪除從未使用的課室。封存則會保留其課堂，只是不再安排新班。',
    '只能删除从未使用的教室。归档则会保留其课次，只是不再安排新班。',
  ],
  deleted: ['Room deleted', '已刪除課室', '已删除教室'],
});
